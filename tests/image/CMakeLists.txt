# Tests of everything around the allocator: boot, kernel, the firmware image and its commands.

# Adds the tests in MODULE.py, whose environment names this board and its build directory.
function(add_python_test module label)
    cairn_add_test(${module} LABELS ${label} COMMAND ${CMAKE_COMMAND} -E env
        BOARD=${CAIRN_BOARD} BUILD=${PROJECT_BINARY_DIR} ${ARGN}
        python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/${module}_test.py")
endfunction()

if(BOARD_QEMU)
    include(replay.cmake)
endif()

# Nothing below depends on how the heap merges its blocks.
if(CAIRN_REALTIME)
    return()
endif()

if(BOARD_QEMU)
    include(kernel.cmake)
    include(faults.cmake)
    include(pages.cmake)
endif()
include(hardware.cmake)

if(CAIRN_BOARD MATCHES "^(mps2-an386|microbit)$")
    add_python_test(trace_files core)
endif()

if(CAIRN_BOARD STREQUAL mps2-an386)
    add_python_test(commands core)
    add_python_test(setup core)

    cairn_add_firmware(faulty page_trap_pages SOURCES faulty_malloc.c)
    target_link_options(faulty PRIVATE -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc)
    add_python_test(verification core)

    cairn_add_image(no_room SOURCES no_room.c ALLOCATOR none
        MEMORY_MAP "${CMAKE_CURRENT_SOURCE_DIR}/maps/small.ld")
    set_target_properties(no_room PROPERTIES EXCLUDE_FROM_ALL ON)
    cairn_add_test(link.no_room LABELS core STATUS 1 EXPECT "no room for the heap"
        COMMAND qemu/build ${CAIRN_CONFIGURATION} no_room)
endif()
