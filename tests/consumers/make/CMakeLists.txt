# Only lays out the files for the Makefile, and runs what that builds.
cmake_minimum_required(VERSION 3.20)
set(GET single CACHE STRING "")
include(../scaffold/firmware.cmake)
project(make NONE)
get_cairn()

write_snippet(make cairn.mk)
write_snippet(make-check check.mk)
list(JOIN CPU_FLAGS " " cpu)
list(JOIN WARNINGS " " warnings)
add_custom_target(firmware ALL VERBATIM COMMAND make --silent -f "${PROJECT_SOURCE_DIR}/Makefile"
    check heap_only.o "PROJECTS=${PROJECT_SOURCE_DIR}/.." "TARGET_FLAGS=${cpu} ${LIBC_FLAGS} ${warnings}")
add_check(firmware COMMAND ${BOOT} firmware.elf EXPECT "^hello from the heap$")
add_check(heap_only COMMAND sh -c "arm-none-eabi-nm heap_only.o > symbols &&
    grep -q 'T cairn_heap_alloc' symbols && ! grep -E ' _?malloc' symbols")
