# The examples in docs/heaps.md, on a core that is built without its compiler hints.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(heaps C)
get_cairn()

foreach(name heap inspect regions pages)
    write_snippet(${name} ${name}_snippet.h)
endforeach()
add_firmware(firmware main.c)
target_compile_definitions(firmware PRIVATE CAIRN_NO_HINTS)
target_link_libraries(firmware PRIVATE cairn::malloc)
add_run(firmware EXPECT "^104 used, 104 at the peak; the largest request is [0-9]+$")
