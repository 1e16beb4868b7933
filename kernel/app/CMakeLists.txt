# The firmware image: cairn.elf, in the board's build directory.

option(CAIRN_RAM_POWER "The demo powers decommitted RAM banks down (untried on silicon)" OFF)
if(CAIRN_RAM_POWER AND NOT BOARD_RAM_POWER)
    message(FATAL_ERROR "CAIRN_RAM_POWER is on, but ${CAIRN_BOARD} cannot switch its RAM")
endif()

# Tests use these too.
add_library(app_parts OBJECT pattern.c require.c workload.c)
add_library(app OBJECT demo.c main.c memory_map.c page_map.c player.c replay.c slots.c)
target_link_libraries(app_parts PUBLIC kernel)
target_link_libraries(app PUBLIC kernel)
# Or the compiler takes malloc's promises on trust, and drops the checks of them.
target_compile_options(app PRIVATE -fno-builtin)

# Links the commands into NAME.elf, with `pages` as the demo's hooks. The rest is cairn_add_image's.
function(cairn_add_firmware name pages)
    cairn_add_image(${name} LIBRARIES app app_parts ${ARGN})
    target_link_options(${name} PRIVATE -Wl,--defsym=demo_pages=${pages})
endfunction()

cairn_add_firmware(cairn $<IF:$<BOOL:${CAIRN_RAM_POWER}>,ram_power_pages,page_trap_pages>)
set_target_properties(cairn PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The same commands, for replays under CAIRN_DEBUG, and a program that gives it something to report.
if(BOARD_QEMU)
    cairn_add_firmware(cairn-debug page_trap_pages ALLOCATOR prebuilt::debug_malloc)
    cairn_add_image(bugs SOURCES bugs.c ALLOCATOR prebuilt::debug_malloc)
    # Each call stays as it is written, and has a return address in its own function.
    target_compile_options(bugs PRIVATE -fno-builtin -fno-optimize-sibling-calls -fno-ipa-icf
        "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    set_target_properties(cairn-debug bugs PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

# The `paging` command is an image of its own, so that the others carry no records.
if(BOARD_QEMU)
    cairn_add_image(paging LIBRARIES app_parts kernel_stores
        SOURCES paging/josephus.c paging/main.c
            paging/backing_$<IF:$<BOOL:${BOARD_FLASH_STORE}>,flash,file>.c)
    set_target_properties(paging PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endif()

if(BOARD_OPENOCD)
    add_custom_command(TARGET cairn POST_BUILD
        COMMAND ${CMAKE_OBJCOPY} -O binary cairn.elf cairn.bin
        COMMAND ${CMAKE_OBJCOPY} -O ihex cairn.elf cairn.hex
        BYPRODUCTS "${PROJECT_BINARY_DIR}/cairn.bin" "${PROJECT_BINARY_DIR}/cairn.hex"
        WORKING_DIRECTORY "${PROJECT_BINARY_DIR}")
    add_custom_target(flash
        COMMAND "${PROJECT_SOURCE_DIR}/boot/flash" cairn.elf ${BOARD_OPENOCD}
        DEPENDS cairn WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" USES_TERMINAL)
endif()
