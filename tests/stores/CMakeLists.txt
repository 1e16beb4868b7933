# nor.h, for the tests of anything that uses a store.
add_library(test_store STATIC nor.c)
target_include_directories(test_store PUBLIC .)
target_link_libraries(test_store PUBLIC test_support prebuilt::records)
