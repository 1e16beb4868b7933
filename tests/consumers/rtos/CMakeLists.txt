# The RTOS adapters, each against a stand-in for its kernel's headers.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(rtos C)
set(KERNELS freertos rtx5 rtthread CACHE STRING "The folders to test")
get_cairn()
include(../concurrency/concurrency.cmake)

# add_variant(NAME PART source... [WITH definition...]): compiles only the adapter anew.
function(add_variant name part)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" WITH)
    get_target_property(adapter cairn::${part} CAIRN_SOURCES)
    add_case(${name} ${adapter} ${arg_UNPARSED_ARGUMENTS})
    target_compile_definitions(${name} PRIVATE ${arg_WITH})
endfunction()

# add_as_user(NAME LIBRARY source...): gets all of Cairn from LIBRARY, as a user's firmware does.
function(add_as_user name library)
    add_firmware(${name} ${ARGN} "${CONCURRENCY}/faults.c")
    target_link_libraries(${name} PRIVATE ${library})
    target_include_directories(${name} PRIVATE "${CAIRN_CHECKOUT}/alloc/include")
    cairn_check_link(${name})
    add_run(${name})
endfunction()

foreach(kernel IN LISTS KERNELS)
    include_directories(${kernel}/kernel)
    include(${kernel}/cases.cmake)
endforeach()
