# cairn::debug: the debugging heap. CAIRN_DEBUG puts it behind every adapter.
option(CAIRN_DEBUG "Put the debugging heap behind malloc, new and the RTOS adapters" OFF)

file(GLOB cairn_debug_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
cairn_add_part(debug ${cairn_debug_sources})
target_link_libraries(cairn_debug INTERFACE cairn::layers)
unset(cairn_debug_sources)

if(CAIRN_DEBUG)
    target_compile_definitions(cairn_heap INTERFACE CAIRN_DEBUG=1)
    target_link_libraries(cairn_heap INTERFACE cairn::debug)
endif()
