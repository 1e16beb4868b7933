# cairn::layers: the allocator interface and the layers. --gc-sections drops those that go unused.
file(GLOB cairn_layer_sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/*.c")
cairn_add_part(layers ${cairn_layer_sources})
target_link_libraries(cairn_layers INTERFACE cairn::heap)
unset(cairn_layer_sources)

include("${CMAKE_CURRENT_LIST_DIR}/../debug/debug.cmake" OPTIONAL)
include("${CMAKE_CURRENT_LIST_DIR}/../objects/objects.cmake" OPTIONAL)
