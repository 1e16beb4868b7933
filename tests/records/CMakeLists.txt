# Records differ little from core to core, and use the heap for one block.
if(NOT CAIRN_CONFIGURATION MATCHES "^(host|microbit|mps2-an386)$")
    return()
endif()

set(suites interrupts moving paging random segments stack trim)
list(TRANSFORM suites APPEND _test.c OUTPUT_VARIABLE cases)
cairn_add_portable_tests(records LABEL records SOURCES fixture.c docs_test.c ${cases}
    SUITES ${suites} docs LIBRARIES test_store)

# As CAIRN_DEBUG builds it.
if(NOT CAIRN_BOARD)
    get_target_property(library cairn::records CAIRN_SOURCES)
    cairn_add_portable_tests(records_debug LABEL records LIBRARIES test_store
        SOURCES ${library} "${PROJECT_SOURCE_DIR}/alloc/records/debug/watch.c" fixture.c
            interrupts_test.c poison_test.c random_test.c segments_test.c stack_test.c
        SUITES interrupts poison random segments stack)
    target_compile_definitions(records_debug_test PRIVATE CAIRN_DEBUG=1)
endif()

set(CAIRN_CHECKOUT "${PROJECT_SOURCE_DIR}")
include(../consumers/scaffold/snippets.cmake)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/records.md")
write_snippet(record_counter record_counter.h)
write_snippet(record_list record_list.h)
