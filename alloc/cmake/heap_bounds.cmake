# CAIRN_HEAP_START and CAIRN_HEAP_END become __heap_start and __heap_end. They go in a script that is
# read after the firmware's own, so they may use its symbols and memory regions.

function(cairn_link_heap_bounds target)
    set(script "")
    foreach(edge start end)
        string(TOUPPER CAIRN_HEAP_${edge} variable)
        set(expression "${${variable}}")
        if(NOT expression STREQUAL "" AND NOT expression STREQUAL "__heap_${edge}")
            # A linker script would take a-b for one name.
            string(REPLACE "-" " - " expression "${expression}")
            string(APPEND script "__heap_${edge} = ABSOLUTE(${expression});\n")
        endif()
    endforeach()
    if(script STREQUAL "")
        return()
    endif()
    string(APPEND script "ASSERT(__heap_end > __heap_start,\n"
        "    \"CAIRN_HEAP_START and CAIRN_HEAP_END leave no room for the heap\");\n")
    set(file "${CMAKE_CURRENT_BINARY_DIR}/cairn_heap_bounds.ld")
    file(CONFIGURE OUTPUT "${file}" CONTENT "${script}" @ONLY)
    target_link_libraries(${target} INTERFACE "${file}")
endfunction()
