get_target_property(library cairn::objects CAIRN_SOURCES)
set(cases fixture.c heaps_test.c interrupts_test.c life_test.c links_test.c misuse_test.c)
set(suites heaps interrupts life links long_chain misuse)

cairn_add_portable_tests(objects LABEL objects SOURCES ${library} ${cases} SUITES ${suites})

# The same again as CAIRN_DEBUG builds it.
file(GLOB checks CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/alloc/objects/debug/*.c")
cairn_add_portable_tests(objects_debug LABEL objects SUITES ${suites} checks checked_system
    SOURCES ${library} ${checks} ${cases} checks_test.c LIBRARIES prebuilt::debug)
target_compile_definitions(objects_debug_test PRIVATE CAIRN_DEBUG=1)

# add_lock_test(NAME LOCK MACHINE [OPTION...]): foreign firmware, which brings its own toolchain.
function(add_lock_test name lock machine)
    cairn_add_test(objects.${name} LABELS objects consumers TIMEOUT 300
        COMMAND tests/consumers/try objects -DCAIRN_LOCK=${lock} -DMACHINE=${machine} ${ARGN})
endfunction()

if(NOT CAIRN_BOARD AND NOT CAIRN_REALTIME)
    add_lock_test(primask primask microbit)
    add_lock_test(basepri basepri mps2-an385)
    add_lock_test(user user mps2-an385)
    add_lock_test(dual dual mps2-an521)
    add_lock_test(user_debug user mps2-an385 -DCAIRN_DEBUG=ON)
endif()
