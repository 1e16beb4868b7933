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

if(CAIRN_CONFIGURATION STREQUAL stm32vldiscovery)
    cairn_add_target_test(paging IMAGE paging LABELS records STATUS 1 EXPECT "needs .* 16 KiB")
    run_in_build_directory(paging)
elseif(CAIRN_CONFIGURATION MATCHES "^(microbit|mps2-an386)$")
    set(store $<IF:$<BOOL:${BOARD_FLASH_STORE}>,flash,a.file>)
    cairn_add_test(paging LABELS records COMMAND qemu/run --board ${CAIRN_BOARD} paging
        EXPECT "^store: .* in ${store}" "^records: 400 of 256 bytes$" "^stack depth: 5000 frames$"
            "^Josephus survivor of 5000: 1809$" "^all records are intact$")
endif()
