# cairn::records: records that move and page out, and the stores that they page to.
file(GLOB cairn_record_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
if(CAIRN_DEBUG)
    list(APPEND cairn_record_sources records/debug/watch.c)
endif()
cairn_add_part(records ${cairn_record_sources})
target_link_libraries(cairn_records INTERFACE cairn::layers)
unset(cairn_record_sources)
