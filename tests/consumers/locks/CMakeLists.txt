# Tests the lock that CAIRN_LOCK names.
cmake_minimum_required(VERSION 3.20)
include(../scaffold/firmware.cmake)
project(locks C)
set(CAIRN_BASEPRI_CEILING 0x50)
add_compile_definitions(CEILING=${CAIRN_BASEPRI_CEILING})
get_cairn()
include(../concurrency/concurrency.cmake)

if(CAIRN_LOCK STREQUAL dual)
    write_snippet(core_number core_number.c)
    set(core_number "${CMAKE_BINARY_DIR}/core_number.c")
    target_sources(common PRIVATE "${core_number}")

    # A second copy of Cairn calls two_cores.c in every basic block.
    add_embedded_cairn(traced)
    target_compile_options(traced PRIVATE -fsanitize-coverage=trace-pc)
    add_firmware(two_cores two_cores.c "${core_number}" "${CONCURRENCY}/churn.c")
    target_link_libraries(two_cores PRIVATE traced)
    add_run(two_cores)
    set(watchdog 0x50081000)
else()
    add_case(preemption preemption_test.c ${PREEMPTION})
    set(watchdog 0x40008000)
endif()

add_case(nmi nmi.c intrusion.c)
target_compile_definitions(nmi PRIVATE WATCHDOG=${watchdog}
    SERVED_BETWEEN_SPANS=$<STREQUAL:${CAIRN_LOCK},primask>)

if(CAIRN_LOCK STREQUAL user)
    target_sources(common PRIVATE pair.c)
    add_case(every_call every_call.c)
    add_case(weak_pair weak_pair.c intrusion.c)
else()
    add_case(unprivileged unprivileged.c)
endif()

if(CAIRN_LOCK STREQUAL basepri)
    add_case(ceiling ceiling.c intrusion.c)
endif()
