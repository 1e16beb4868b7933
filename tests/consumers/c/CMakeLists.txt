# A C firmware, under each way of getting Cairn and of building it.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(c C)
get_cairn()

write_snippet(check check_snippet.h)
add_firmware(firmware main.c calls.c collision.c lock.c misuse.c)
target_link_libraries(firmware PRIVATE cairn::malloc)
add_run(firmware EXPECT "^printed 42$" "^a region's guard .* a stack that ran into it$")
add_one_allocator_check(firmware)

if(GC_SECTIONS AND NOT LTO)
    add_executable(minimal "${CAIRN_CHECKOUT}/tests/target/minimal.c" lock.c)
    target_link_libraries(minimal PRIVATE cairn::malloc)
    target_link_options(minimal PRIVATE -nostartfiles LINKER:--entry=main)
    add_check(no_stdio COMMAND "${CAIRN_CHECKOUT}/tests/target/symbols" "${CMAKE_NM}"
        $<TARGET_FILE:minimal> no_stdio)
endif()

include(no_baggage.cmake)
