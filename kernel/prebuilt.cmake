# cairn::heap and cairn::malloc compile their sources into every program that links them. This tree
# has many programs with the same flags, so they link these instead, compiled once:
#   prebuilt::heap    an archive of cairn::heap (every configuration)
#   prebuilt::malloc  the objects of cairn::malloc (boards only)
#   prebuilt::layers  an archive of cairn::layers, without the core
#   prebuilt::debug   an archive of cairn::debug, likewise
#   prebuilt::records an archive of cairn::records, likewise
#   prebuilt::debug_malloc  prebuilt::malloc as CAIRN_DEBUG builds it (boards only)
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

function(cairn_prebuild_part name needs)
    get_target_property(sources cairn::${name} CAIRN_SOURCES)
    add_library(prebuilt_${name} STATIC EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(prebuilt_${name} PUBLIC prebuilt::${needs})
    add_library(prebuilt::${name} ALIAS prebuilt_${name})
endfunction()
cairn_prebuild_part(layers headers)
cairn_prebuild_part(debug layers)
cairn_prebuild_part(records layers)

if(CAIRN_BOARD)
    get_target_property(adapter cairn::malloc CAIRN_SOURCES)
    add_library(prebuilt_debug_adapter OBJECT EXCLUDE_FROM_ALL ${adapter})
    target_link_libraries(prebuilt_debug_adapter PUBLIC prebuilt::debug)
    target_compile_definitions(prebuilt_debug_adapter PUBLIC CAIRN_DEBUG=1)

    add_library(prebuilt_debug_malloc INTERFACE)
    target_link_libraries(prebuilt_debug_malloc INTERFACE prebuilt_debug_adapter prebuilt_objects)
    target_sources(prebuilt_debug_malloc INTERFACE $<TARGET_OBJECTS:prebuilt_debug_adapter>
        $<FILTER:$<TARGET_OBJECTS:prebuilt_objects>,EXCLUDE,adapters/malloc>)
    # The kernel's fault report prints with this, and names it only weakly.
    target_link_options(prebuilt_debug_malloc INTERFACE LINKER:--undefined=cairn_debug_print)
    add_library(prebuilt::debug_malloc ALIAS prebuilt_debug_malloc)
endif()
