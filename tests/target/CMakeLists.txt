# The portable suites and those that need a real core, in one image.
add_library(test_platform OBJECT platform.c)
target_link_libraries(test_platform PRIVATE test_support kernel)

cairn_add_image(heap_test
    SOURCES bounds_test.c latency_test.c masked_span.c sweep_test.c time_test.c trap_test.c
    LIBRARIES unit_tests test_support test_platform)

function(add_heap_suites label)
    foreach(suite IN LISTS ARGN)
        cairn_add_target_test(heap.${suite} IMAGE heap_test ARGS ${suite} LABELS ${label})
    endforeach()
endfunction()

add_heap_suites(core ${UNIT_CORE_SUITES} bounds latency time)
add_heap_suites(pages ${UNIT_PAGES_SUITES})

cairn_add_test(heap.trap LABELS core STATUS 70
    COMMAND tests/target/as-foretold caller "${BOARD_BOOT}" $<TARGET_FILE:heap_test> trap
    EXPECT "^heap misuse: .*outside" "^ +pointer +0x00001230$")

include(libc.cmake)
