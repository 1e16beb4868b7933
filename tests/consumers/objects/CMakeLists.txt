# Objects under the lock that CAIRN_LOCK names, and the manual's example. tests/objects lists the
# tests.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(objects C)
set(CAIRN_BASEPRI_CEILING 0x50)
get_cairn()

set(concurrency ../concurrency)
include_directories(${concurrency})

add_library(library OBJECT)
set_target_properties(library PROPERTIES CAIRN_EMBED ON)
target_link_libraries(library PRIVATE cairn::malloc cairn::objects)
foreach(property INCLUDE_DIRECTORIES COMPILE_DEFINITIONS)
    set_property(TARGET library PROPERTY INTERFACE_${property}
        $<TARGET_PROPERTY:cairn::objects,INTERFACE_${property}>)
endforeach()

# The locks' own drivers, with objects in place of blocks.
if(CAIRN_LOCK STREQUAL dual)
    write_snippet(core_number core_number.c)
    target_compile_options(library PRIVATE -fsanitize-coverage=trace-pc)
    add_firmware(sharing churn.c ../locks/two_cores.c "${CMAKE_BINARY_DIR}/core_number.c")
else()
    add_firmware(sharing churn.c ../locks/preemption_test.c
        ${concurrency}/preemption.c ${concurrency}/threads.c)
endif()
if(CAIRN_LOCK STREQUAL user)
    target_sources(sharing PRIVATE ../locks/pair.c)
endif()
target_link_libraries(sharing PRIVATE library)
add_run(sharing)

if(CAIRN_LOCK STREQUAL primask)
    write_snippet(message_type message_type.h)
    add_firmware(example example.c)
    target_link_libraries(example PRIVATE library)
    add_run(example)
endif()
