# cairn::objects: typed, reference-counted objects.
cairn_add_part(objects objects/homes.c objects/life.c objects/references.c)
target_link_libraries(cairn_objects INTERFACE cairn::layers)
