cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(hello C)
get_cairn()

add_firmware(hello main.c)
target_link_libraries(hello PRIVATE cairn::malloc)
add_run(hello EXPECT "^hello from the heap$")
