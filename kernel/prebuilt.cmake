# cairn::heap and cairn::malloc compile their sources into every program that links them. This tree
# has many programs with the same flags, so they link these instead, compiled once:
#   prebuilt::heap    an archive of cairn::heap (every configuration)
#   prebuilt::malloc  the objects of cairn::malloc (boards only)
#   prebuilt::headers the headers and definitions, with no code

add_library(prebuilt_headers INTERFACE)
foreach(property INTERFACE_INCLUDE_DIRECTORIES INTERFACE_COMPILE_DEFINITIONS)
    set_property(TARGET prebuilt_headers PROPERTY ${property}
        "$<TARGET_PROPERTY:cairn::heap,${property}>")
endforeach()
add_library(prebuilt::headers ALIAS prebuilt_headers)

if(CAIRN_BOARD)
    add_library(prebuilt_objects OBJECT)
    set_property(TARGET prebuilt_objects PROPERTY CAIRN_EMBED ON)
    target_link_libraries(prebuilt_objects PRIVATE cairn::malloc)

    add_library(prebuilt_malloc INTERFACE)
    target_link_libraries(prebuilt_malloc INTERFACE
        prebuilt::headers prebuilt_objects $<TARGET_OBJECTS:prebuilt_objects>)
    add_library(prebuilt::malloc ALIAS prebuilt_malloc)
endif()

add_library(prebuilt_archive STATIC EXCLUDE_FROM_ALL)
target_link_libraries(prebuilt_archive PRIVATE cairn::heap)

target_link_libraries(prebuilt_archive PUBLIC prebuilt::headers)
add_library(prebuilt::heap ALIAS prebuilt_archive)

# prebuilt::records is an archive of cairn::records, without the core.
get_target_property(sources cairn::records CAIRN_SOURCES)
add_library(prebuilt_records STATIC EXCLUDE_FROM_ALL ${sources})
target_link_libraries(prebuilt_records PUBLIC prebuilt::headers)
add_library(prebuilt::records ALIAS prebuilt_records)
