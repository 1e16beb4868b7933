# A JavaScript engine, compiled from the sources in Debian's duktape-dev.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(duktape C)

# The engine recurses deeply.
set(CAIRN_HEAP_END "ORIGIN(RAM) + LENGTH(RAM) - 48K")
get_cairn()

find_path(DUKTAPE duktape.c PATHS /usr/share/duktape REQUIRED)
add_library(engine STATIC "${DUKTAPE}/duktape.c")
target_include_directories(engine SYSTEM PUBLIC "${DUKTAPE}")
target_compile_options(engine PRIVATE -O0 -w) # optimising it would take most of the test's time
target_link_libraries(engine PUBLIC m)

write_snippet(duktape duktape_snippet.h)
file(READ workload.js script HEX)
string(REGEX REPLACE ".." "0x\\0," script "${script}")
file(WRITE "${CMAKE_BINARY_DIR}/workload.inc" "${script}0\n")

add_firmware(firmware main.c)
target_link_libraries(firmware PRIVATE engine cairn::malloc)
cairn_check_link(firmware)
add_run(firmware EXPECT "^on malloc: passed$" "^on its own heap: passed$")
