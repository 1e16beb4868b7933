# cairn::objects: typed, reference-counted objects.
set(cairn_object_sources objects/homes.c objects/life.c objects/references.c)
if(CAIRN_DEBUG)
    list(APPEND cairn_object_sources objects/debug/checks.c objects/debug/route.c)
endif()
cairn_add_part(objects ${cairn_object_sources})
target_link_libraries(cairn_objects INTERFACE cairn::layers)
unset(cairn_object_sources)
