# The library's targets. add_subdirectory and find_package both come here, as an installed package
# is a copy of the sources.
cmake_policy(VERSION 3.20)
if(TARGET cairn::heap)
    return()
endif()

option(CAIRN_REALTIME "Merge every block at once: the tightest bound on every call" OFF)
if(NOT DEFINED CAIRN_LOCK)
    set(CAIRN_LOCK primask CACHE STRING "The lock: a folder in Cairn's port/")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/parts.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/heap_bounds.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")

function(cairn_add_heap)
    get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
    set(port "${root}/port/${CAIRN_LOCK}")
    if(NOT EXISTS "${port}/cairn_port.h")
        message(FATAL_ERROR "CAIRN_LOCK is '${CAIRN_LOCK}', which is not a folder in ${root}/port")
    endif()
    cairn_list_heap_sources(sources CONFIGURE_DEPENDS)
    file(GLOB port_sources CONFIGURE_DEPENDS "${port}/*.c")
    cairn_add_part(heap ${sources} ${port_sources})
    target_include_directories(cairn_heap INTERFACE "${root}/include" "${port}")
    target_compile_definitions(cairn_heap INTERFACE CAIRN_REALTIME=$<BOOL:${CAIRN_REALTIME}>)
    cairn_link_heap_bounds(cairn_heap)
endfunction()
cairn_add_heap()

cairn_add_part(malloc adapters/malloc.c)
cairn_anchor_part(malloc)
target_link_libraries(cairn_malloc INTERFACE cairn::heap)

cairn_add_part(new adapters/new.cpp)
cairn_anchor_part(new)
target_link_libraries(cairn_new INTERFACE cairn::malloc)

include("${CMAKE_CURRENT_LIST_DIR}/../port/locks.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../layers/layers.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../records/records.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../adapters/rtos.cmake")

# cairn_check_link(EXECUTABLE): fails the build if a second allocator got into it.
function(cairn_check_link target)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}" "-DIMAGE=$<TARGET_FILE:${target}>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check_link.cmake")
endfunction()
