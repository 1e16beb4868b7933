# The tests take their examples from the docs, so the two cannot drift apart.

# write_snippet(NAME FILE): the fenced block after <!-- snippet: NAME --> in any page, as a file in
# the build directory.
function(write_snippet name file)
    file(GLOB pages "${CAIRN_CHECKOUT}/docs/*.md")
    foreach(page IN LISTS pages)
        file(READ "${page}" text)
        if(text MATCHES "<!-- snippet: ${name} -->\n```[a-z]*\n([^`]+)```")
            file(WRITE "${CMAKE_BINARY_DIR}/${file}" "${CMAKE_MATCH_1}")
            return()
        endif()
    endforeach()
    message(FATAL_ERROR "The docs have no snippet named ${name}")
endfunction()
include_directories("${CMAKE_BINARY_DIR}")

macro(include_snippet name)
    write_snippet(${name} ${name}.cmake)
    include("${CMAKE_BINARY_DIR}/${name}.cmake")
endmacro()

# Copies the checkout to CHECKOUT_COPY, where commands may write.
set(CHECKOUT_COPY "${CMAKE_BINARY_DIR}/checkout")
function(copy_checkout)
    file(GLOB entries "${CAIRN_CHECKOUT}/*")
    list(FILTER entries EXCLUDE REGEX "/(build|\\.[^/]*)$")
    file(COPY ${entries} DESTINATION "${CHECKOUT_COPY}" PATTERN traces EXCLUDE)
endfunction()

function(run_in_copy)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${CHECKOUT_COPY}" OUTPUT_QUIET
        COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# run_snippet(NAME [VARIABLE=VALUE...]): shell commands, in a copy of the checkout.
function(run_snippet name)
    copy_checkout()
    write_snippet(${name} ${name}.sh)
    run_in_copy(env ${ARGN} sh -e "${CMAKE_BINARY_DIR}/${name}.sh")
endfunction()
