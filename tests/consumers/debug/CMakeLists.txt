# Every adapter at once under CAIRN_DEBUG, with the RTOS tests' stand-ins for the kernels.
cmake_minimum_required(VERSION 3.20)
set(CMAKE_CXX_STANDARD 17)
include(../scaffold/firmware.cmake)
project(debug C CXX)
set(CAIRN_DEBUG ON CACHE BOOL "")
get_cairn()

write_snippet(debug-reporter reporter_snippet.h)
add_firmware(firmware main.c kernels.c new.cpp
    ../rtos/freertos/kernel/scheduler.c ../rtos/rtx5/kernel/events.c)
target_include_directories(firmware PRIVATE
    ../concurrency ../rtos/freertos/kernel ../rtos/rtthread/kernel ../rtos/rtx5/kernel)
target_compile_definitions(firmware PRIVATE RT_VERSION_MAJOR=5 configENABLE_HEAP_PROTECTOR=1)
target_compile_options(firmware PRIVATE -fno-builtin -fno-optimize-sibling-calls)
target_link_libraries(firmware PRIVATE cairn::new)

if(GET STREQUAL single)
    file(GLOB sources "${SINGLE}/layers/*.c" "${SINGLE}/debug/*.c" "${SINGLE}/adapters/rt*.c")
    target_sources(firmware PRIVATE ${sources} "${SINGLE}/adapters/freertos/heap_5.c")
    target_compile_definitions(firmware PRIVATE CAIRN_DEBUG)
else()
    target_link_libraries(firmware PRIVATE cairn::freertos_heap_5 cairn::rtthread cairn::rtx5)
endif()

add_run(firmware EXPECT "^heap bug: leak at " "^  block .* 33 bytes$" "^  allocated .*main.c:[0-9]+$")
