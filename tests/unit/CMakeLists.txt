# Portable tests of the heap. tests/host and tests/target link them with a platform, and run them.
add_library(test_support OBJECT
    ../harness/main.c ../harness/runner.c
    support/arena.c support/blocks.c support/bytes.c support/calls.c support/faults.c
    support/misuse.c support/model.c support/model_audit.c support/paged.c support/pager.c
    support/rig.c support/survey.c support/workload.c support/workload_interrupts.c)
target_include_directories(test_support PUBLIC ../harness support)
target_link_libraries(test_support PUBLIC prebuilt::headers)

set(sources
    alloc_test.c bystander_test.c check_test.c context_test.c describe_test.c every_step_test.c
    fit_test.c init_test.c misuse_test.c oom_test.c page_hook_test.c page_random_test.c
    page_table_test.c page_test.c random_test.c region_test.c resize_test.c stats_test.c
    system_test.c walk_test.c)
set(core_suites
    alloc banks bystander check context describe every_step fit init interrupts misuse oom
    page_hooks random resize stats system walk)
if(NOT CAIRN_REALTIME)
    list(APPEND sources near_miss_test.c)
    list(APPEND core_suites near_miss)
endif()

add_library(unit_tests OBJECT ${sources})
target_link_libraries(unit_tests PRIVATE test_support)

set(UNIT_CORE_SUITES ${core_suites} PARENT_SCOPE)
set(UNIT_PAGES_SUITES
    page_bystander page_every_step page_interrupts page_random page_table pages regions
    PARENT_SCOPE)
