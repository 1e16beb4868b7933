# prebuilt::layers is an archive of cairn::layers, without the core.
get_target_property(sources cairn::layers CAIRN_SOURCES)
add_library(prebuilt_layers STATIC ${sources})
target_link_libraries(prebuilt_layers PUBLIC prebuilt::headers)
add_library(prebuilt::layers ALIAS prebuilt_layers)

# contract.h and ground.h, for the tests of any allocator.
add_library(layer_contract STATIC contract.c ground.c)
target_include_directories(layer_contract PUBLIC .)
target_link_libraries(layer_contract PUBLIC test_support prebuilt::layers)

# cairn_add_portable_tests(NAME LABEL label SOURCES file... SUITES suite... [LIBRARIES target...])
#
# Builds NAME_test from cases written with test.h, for the host or the board, with the layers and
# the contract. Adds the test NAME.SUITE for each suite.
function(cairn_add_portable_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;SUITES;LIBRARIES")
    set(program ${name}_test)
    set(libraries ${arg_LIBRARIES} layer_contract test_support)
    if(CAIRN_BOARD)
        cairn_add_image(${program} SOURCES ${arg_SOURCES} LIBRARIES ${libraries} test_platform)
    else()
        set(host "${PROJECT_SOURCE_DIR}/tests/host")
        add_executable(${program} ${arg_SOURCES} "${host}/platform.c" "${host}/port.c")
        target_link_libraries(${program} PRIVATE ${libraries} prebuilt::layers prebuilt::heap)
    endif()
    foreach(suite IN LISTS arg_SUITES)
        if(CAIRN_BOARD)
            cairn_add_target_test(${name}.${suite} IMAGE ${program} ARGS ${suite} LABELS ${arg_LABEL})
        else()
            cairn_add_test(${name}.${suite} COMMAND $<TARGET_FILE:${program}> ${suite} LABELS ${arg_LABEL})
        endif()
    endforeach()
endfunction()

set(suites adapter arena books copy counting docs locked pool stacks wipe)
if(CAIRN_BOARD)
    list(APPEND suites cost)
endif()
list(TRANSFORM suites APPEND _test.c OUTPUT_VARIABLE sources)
cairn_add_portable_tests(layers LABEL layers SOURCES ${sources} spy.c SUITES ${suites})

set(CAIRN_CHECKOUT "${PROJECT_SOURCE_DIR}")
include(../consumers/scaffold/snippets.cmake)
set_property(DIRECTORY PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/layers.md")
write_snippet(layer_stack layer_stack.h)
write_snippet(layer_pool layer_pool.h)
