add_executable(heap_test platform.c port.c lock_test.c no_heap_test.c)
target_link_libraries(heap_test PRIVATE unit_tests test_support prebuilt::heap)

function(add_heap_suites label)
    foreach(suite IN LISTS ARGN)
        cairn_add_test(heap.${suite} COMMAND $<TARGET_FILE:heap_test> ${suite} LABELS ${label})
    endforeach()
endfunction()

add_heap_suites(core ${UNIT_CORE_SUITES} lock no_heap)
add_heap_suites(pages ${UNIT_PAGES_SUITES})
