# A C++ firmware. Only full libstdc++ can catch what it throws.
cmake_minimum_required(VERSION 3.20)
option(EXCEPTIONS "Compile with exceptions" ON)
set(CMAKE_CXX_STANDARD 17 CACHE STRING "")
include(../scaffold/firmware.cmake)
project(cxx C CXX)
get_cairn()

if(NOT EXCEPTIONS)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
endif()

# Every public C header, as C++.
file(GLOB headers RELATIVE "${CAIRN_CHECKOUT}/alloc/include" "${CAIRN_CHECKOUT}/alloc/include/cairn/*.h")
list(REMOVE_ITEM headers cairn/direct.h)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
file(WRITE "${CMAKE_BINARY_DIR}/headers.cpp" ${headers})

add_firmware(firmware main.cpp forms.cpp containers.cpp ../scaffold/sbrk.c "${CMAKE_BINARY_DIR}/headers.cpp")
include_snippet(new)
add_one_allocator_check(firmware)

# libstdc++ has an object for each form. The map must list its new-handler, and none of those.
target_link_options(firmware PRIVATE LINKER:-Map=firmware.map)
add_check(every_form_replaced COMMAND sh -c
    "grep -q '(new_handler.o)' firmware.map && ! grep -E '[(](new|del)_op' firmware.map")

set(expected "^forms: " "^containers: " "^new-handler: ")

if(CMAKE_CXX_STANDARD GREATER_EQUAL 17)
    write_snippet(pmr pmr_snippet.hpp)
    target_sources(firmware PRIVATE aligned_forms.cpp resource.cpp)
    list(APPEND expected "^aligned forms: " "^resource: ")
endif()

if(EXCEPTIONS AND LIBC STREQUAL newlib)
    target_sources(firmware PRIVATE throwing.cpp)
    list(APPEND expected "^bad_alloc: ")
endif()

add_run(firmware STATUS 6 EXPECT ${expected} "^aborted by the last request$")
