# Usage: cmake -DOUTPUT=DIRECTORY -P single_file.cmake
# Writes the heap and malloc as DIRECTORY/cairn.c, with the headers, locks and other adapters beside it.
cmake_minimum_required(VERSION 3.20)
include("${CMAKE_CURRENT_LIST_DIR}/sources.cmake")
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(NOT OUTPUT)
    message(FATAL_ERROR "Name the directory to write to with -DOUTPUT=DIRECTORY, before -P.")
endif()

# Sets `text` to the file, with each private header in place of its first #include. The list `seen`
# holds the files that are already in.
function(expand file)
    file(READ "${file}" rest)
    file(RELATIVE_PATH name "${root}" "${file}")
    get_filename_component(folder "${file}" DIRECTORY)
    set(result "// ---- ${name} ----\n")
    while(rest MATCHES "#include \"([^\"]+)\"\n")
        set(line "${CMAKE_MATCH_0}")
        get_filename_component(header "${folder}/${CMAKE_MATCH_1}" ABSOLUTE)
        string(FIND "${rest}" "${line}" start)
        string(LENGTH "${line}" length)
        math(EXPR end "${start} + ${length}")
        string(SUBSTRING "${rest}" 0 ${start} before)
        string(SUBSTRING "${rest}" ${end} -1 rest)
        set(text "")
        if(NOT EXISTS "${header}")
            set(text "${line}")
        elseif(NOT header IN_LIST seen)
            list(APPEND seen "${header}")
            expand("${header}")
        endif()
        string(APPEND result "${before}${text}")
    endwhile()
    set(text "${result}${rest}" PARENT_SCOPE)
    set(seen "${seen}" PARENT_SCOPE)
endfunction()

function(copy_beside)
    list(TRANSFORM ARGN PREPEND "${root}/")
    file(COPY ${ARGN} DESTINATION "${OUTPUT}" PATTERN *.cmake EXCLUDE PATTERN malloc* EXCLUDE)
endfunction()

copy_beside(include port adapters)
set(notice "// Generated from Cairn's sources by single_file.cmake.\n")

# This header carries the core's own, for cairn.c and the adapters alike.
expand("${root}/include/cairn/direct.h")
file(WRITE "${OUTPUT}/include/cairn/direct.h" "${notice}${text}")

set(whole "${notice}#include <cairn/direct.h>\n")
cairn_list_heap_sources(sources)
foreach(source IN LISTS sources)
    expand("${source}")
    string(APPEND whole "\n${text}")
endforeach()
expand("${root}/adapters/malloc.c")
file(WRITE "${OUTPUT}/cairn.c" "${whole}\n#ifndef CAIRN_NO_MALLOC\n${text}#endif\n")

# The licence is inside an installed package, and above the sources in a checkout.
find_file(licence LICENSE PATHS "${root}" "${root}/.." NO_DEFAULT_PATH REQUIRED)
file(COPY "${licence}" "${root}/cmake/check_link.cmake" DESTINATION "${OUTPUT}")
