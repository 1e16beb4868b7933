# Someone else's firmware: its own toolchain, flags, start-up code and linker script, with none of
# Cairn's. Include this before project(). Each option names a file in the folder beside it.
set(COMPILER gcc CACHE STRING "compilers/")
set(LIBC nano CACHE STRING "libc/")
set(MACHINE mps2-an386 CACHE STRING "machines/")
set(GET subdirectory CACHE STRING "get/: how get_cairn() comes by the library")
set(OPTIMIZE -O2 CACHE STRING "The optimisation level")
option(LTO "Optimise at link time" OFF)
option(GC_SECTIONS "Drop unused sections" ON)

set(SCAFFOLD "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR arm)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(WARNINGS -Wall -Wextra -Wconversion -Wpedantic -Werror)

include("${SCAFFOLD}/snippets.cmake")
include("${SCAFFOLD}/machines/${MACHINE}.cmake")
include("${SCAFFOLD}/libc/${LIBC}.cmake")
include("${SCAFFOLD}/compilers/${COMPILER}.cmake")

add_compile_options(${OPTIMIZE} ${WARNINGS})
add_link_options(${OPTIMIZE} LINKER:--fatal-warnings)
if(LTO)
    add_compile_options(-flto)
    add_link_options(-flto ${WARNINGS})
endif()
if(GC_SECTIONS)
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(LINKER:--gc-sections)
endif()
include_directories("${SCAFFOLD}")

macro(get_cairn)
    include("${SCAFFOLD}/get/${GET}.cmake")
endmacro()

# add_firmware(NAME source...): an executable with start-up code and a console, but no allocator.
function(add_firmware name)
    add_executable(${name} ${ARGN} ${STARTUP_SOURCES})
    target_link_options(${name} PRIVATE ${STARTUP_OPTIONS})
endfunction()

# add_check(NAME COMMAND word... [STATUS n] [EXPECT regex...]): judged as by tests/expect.
function(add_check name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" STATUS "COMMAND;EXPECT")
    if(NOT arg_STATUS)
        set(arg_STATUS 0)
    endif()
    add_test(NAME ${name}
        COMMAND "${CAIRN_CHECKOUT}/tests/expect" ${arg_STATUS} ${arg_EXPECT} -- ${arg_COMMAND})
endfunction()

# add_run(FIRMWARE [STATUS n] [EXPECT regex...]): boots it. main's result is the status.
function(add_run name)
    add_check(${name} COMMAND ${BOOT} $<TARGET_FILE:${name}> ${ARGN})
endfunction()

# As cairn_check_link, which the single file lacks.
function(add_one_allocator_check name)
    add_check(${name}.one_allocator COMMAND "${CMAKE_COMMAND}" "-DNM=${CMAKE_NM}"
        -DIMAGE=$<TARGET_FILE:${name}> -P "${CAIRN_CHECKOUT}/alloc/cmake/check_link.cmake")
endfunction()

set(BOOT env CAIRN_TIMEOUT=60 "${CAIRN_CHECKOUT}/qemu/boot" ${MACHINE} 7)
enable_testing()
