# CAIRN_HEAP_START and CAIRN_HEAP_END become symbols in a small linker script, where they may use the
# symbols and memory regions of the firmware's own. They stand in for __heap_start and __heap_end
# under other names, because a script that defines those would silently win.

function(cairn_link_heap_bounds target)
    set(script "")
    foreach(edge start end)
        string(TOUPPER CAIRN_HEAP_${edge} variable)
        set(${edge} __heap_${edge})
        if(NOT "${${variable}}" STREQUAL "")
            set(${edge} cairn_heap_${edge})
            # A linker script would take a-b for one name.
            string(REPLACE "-" " - " expression "${${variable}}")
            string(APPEND script "${${edge}} = ABSOLUTE(${expression});\n")
            target_compile_definitions(${target} INTERFACE __heap_${edge}=${${edge}})
        endif()
    endforeach()
    if(script STREQUAL "")
        return()
    endif()
    string(APPEND script "ASSERT(${end} > ${start},\n"
        "    \"CAIRN_HEAP_START and CAIRN_HEAP_END leave no room for the heap\");\n")
    set(file "${CMAKE_CURRENT_BINARY_DIR}/cairn_heap_bounds.ld")
    file(CONFIGURE OUTPUT "${file}" CONTENT "${script}" @ONLY)
    target_link_libraries(${target} INTERFACE "${file}")
endfunction()
