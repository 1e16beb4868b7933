# How a part of the library becomes a target.
#
# A part's sources are compiled into each executable that links it, with that executable's flags. So
# one copy serves every core and float ABI, and the C library's allocator cannot win the link.
# Static libraries compile them too, for an executable that links the part only through them. Object
# libraries do not, as their copies would clash, unless they have the property CAIRN_EMBED.

# cairn_add_part(NAME source...): adds cairn::NAME. Its property CAIRN_SOURCES lists the sources.
function(cairn_add_part name)
    add_library(cairn_${name} INTERFACE)
    add_library(cairn::${name} ALIAS cairn_${name})
    set(shares_objects $<STREQUAL:$<TARGET_PROPERTY:TYPE>,OBJECT_LIBRARY>)
    set(compiles $<OR:$<NOT:${shares_objects}>,$<BOOL:$<TARGET_PROPERTY:CAIRN_EMBED>>>)
    foreach(source IN LISTS ARGN)
        get_filename_component(source "${source}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/..")
        target_sources(cairn_${name} INTERFACE "$<${compiles}:${source}>")
        set_property(TARGET cairn_${name} APPEND PROPERTY CAIRN_SOURCES "${source}")
    endforeach()
endfunction()

# For a part that replaces a library's symbols, and has an ANCHOR (adapters/replacement.h). Link
# options reach the executable even through a private link. The first takes the part out of an
# archive before any library is searched; the second stops a link that lacks it.
function(cairn_anchor_part name)
    set(anchor cairn_${name}_anchor)
    target_link_options(cairn_${name} INTERFACE
        "LINKER:--undefined=${anchor},--defsym=${anchor}_required=${anchor}")
endfunction()
