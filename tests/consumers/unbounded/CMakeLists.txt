# A linker script that gives the heap nothing.
cmake_minimum_required(VERSION 3.20)
set(LINKER_SCRIPT "${CMAKE_CURRENT_LIST_DIR}/../scaffold/vendor.ld" CACHE FILEPATH "")
include(../scaffold/firmware.cmake)
project(unbounded C)
get_cairn()

add_library(program STATIC main.c)
target_link_libraries(program PRIVATE cairn::malloc)

if(DEFINED CAIRN_HEAP_END)
    add_firmware(backwards EXCLUDE_FROM_ALL)
    target_link_libraries(backwards PRIVATE program)
    add_check(backwards COMMAND "${CMAKE_COMMAND}" --build . --target backwards STATUS 1
        EXPECT "leave no room for the heap")
    return()
endif()

add_firmware(no_heap hard_fault.c)
target_link_libraries(no_heap PRIVATE program)
target_include_directories(no_heap PRIVATE $<TARGET_PROPERTY:cairn::heap,INTERFACE_INCLUDE_DIRECTORIES>)
add_run(no_heap STATUS 3 EXPECT "^the system heap has no usable memory$")

write_snippet(array array.c)
add_firmware(array "${CMAKE_BINARY_DIR}/array.c")
target_link_libraries(array PRIVATE program cairn::malloc)
add_run(array EXPECT "^allocated$")
