cmake_minimum_required(VERSION 3.20)
project(cairn C)

# Inside another project, Cairn is only the library, built with that project's flags.
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    add_subdirectory(alloc)
    return()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-O2 -g -Wall -Wextra -Wconversion -Wpedantic -Werror)

if(CAIRN_BOARD)
    include(boot/board.cmake)
else()
    include(tests/host.cmake)
endif()

add_subdirectory(alloc)
include(kernel/prebuilt.cmake)
if(CAIRN_BOARD)
    add_subdirectory(boot)
    add_subdirectory(kernel)
endif()

enable_testing()
add_subdirectory(tests)
