# nor.h, for the tests of anything that uses a store.
add_library(test_store STATIC nor.c)
target_include_directories(test_store PUBLIC .)
target_link_libraries(test_store PUBLIC test_support prebuilt::records)

set(suites faults store swap)
set(libraries test_store)
if(CAIRN_BOARD)
    list(APPEND suites file)
    list(APPEND libraries kernel_stores)
else()
    list(APPEND suites wear)
endif()
if(BOARD_FLASH_STORE)
    list(APPEND suites flash)
endif()

# Stores do not use the heap, and differ little from core to core.
if(CAIRN_CONFIGURATION MATCHES "^(host|microbit|mps2-an386)$")
    list(TRANSFORM suites APPEND _test.c OUTPUT_VARIABLE sources)
    cairn_add_portable_tests(stores LABEL records SOURCES ${sources} bodies.c driver.c
        SUITES ${suites} LIBRARIES ${libraries})
endif()

# Keeps the files that tests make out of the source tree, and apart from other boards'.
function(run_in_build_directory test)
    set_property(TEST ${CAIRN_CONFIGURATION}.${test}
        PROPERTY WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

if(CAIRN_BOARD AND TARGET stores_test)
    run_in_build_directory(stores.file)
endif()
