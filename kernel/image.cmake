# cairn_add_image(NAME SOURCES file... [ALLOCATOR target|none] [LIBRARIES target...]
#                 [MIN_RAM bytes] [MEMORY_MAP file] [RAM_POWER target])
#
# Links NAME.elf for this board from SOURCES, which define main(), with the boot stub and the
# kernel. ALLOCATOR is what serves malloc(): by default prebuilt::malloc, which is all of Cairn;
# with `none`, newlib's own allocator over the linker's heap, unless SOURCES replace it.
# On a board with less than MIN_RAM there is no target NAME, and its tests are reported as skipped.
# MEMORY_MAP and RAM_POWER replace the board's own.
function(cairn_add_image name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "ALLOCATOR;MIN_RAM;MEMORY_MAP;RAM_POWER"
        "SOURCES;LIBRARIES")
    if(arg_MIN_RAM AND arg_MIN_RAM GREATER BOARD_RAM_SIZE)
        set_property(GLOBAL PROPERTY cairn_min_ram_${name} ${arg_MIN_RAM})
        return()
    endif()
    if(NOT arg_ALLOCATOR)
        set(arg_ALLOCATOR prebuilt::malloc)
    elseif(arg_ALLOCATOR STREQUAL none)
        set(arg_ALLOCATOR "")
    endif()
    if(NOT arg_MEMORY_MAP)
        set(arg_MEMORY_MAP "${BOARD_MEMORY_MAP}")
    endif()
    if(NOT arg_RAM_POWER)
        set(arg_RAM_POWER ram_power)
    endif()

    set(sections "${PROJECT_SOURCE_DIR}/linker/sections.ld")
    add_executable(${name} ${arg_SOURCES})
    target_link_libraries(${name} PRIVATE
        boot kernel ${arg_RAM_POWER} ${arg_ALLOCATOR} ${arg_LIBRARIES})
    target_link_options(${name} PRIVATE "-T${arg_MEMORY_MAP}" "-T${sections}")
    set_target_properties(${name} PROPERTIES
        SUFFIX .elf LINK_DEPENDS "${arg_MEMORY_MAP};${sections}")
endfunction()
