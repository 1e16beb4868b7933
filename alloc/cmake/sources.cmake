# cairn_list_heap_sources(VARIABLE [GLOB OPTION...]): what cairn::heap compiles, besides its lock.
function(cairn_list_heap_sources variable)
    get_filename_component(root "${CMAKE_CURRENT_FUNCTION_LIST_DIR}" DIRECTORY)
    file(GLOB sources ${ARGN} "${root}/core/*.c")
    set(${variable} "${sources}" PARENT_SCOPE)
endfunction()
