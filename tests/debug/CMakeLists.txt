# The debugging heap. Its portable cases run on the host, a Cortex-M4 and a Cortex-M0.
if(CAIRN_BOARD AND NOT CAIRN_REALTIME)
    cairn_add_target_test(debug.command IMAGE bugs LABELS layers EXPECT "^caught 10 of 10 mistakes$")
endif()
if(CAIRN_BOARD AND NOT CAIRN_BOARD MATCHES "^(mps2-an386|microbit)$")
    return()
endif()

set(sources fixture.c bugs_test.c contract_test.c leaks_test.c text_test.c)
set(suites bugs contract hitters interrupts leaks text)
if(CAIRN_BOARD STREQUAL mps2-an386)
    list(APPEND sources cost_test.c ../target/masked_span.c)
    list(APPEND suites cost)
endif()
cairn_add_portable_tests(debug LABEL layers SOURCES ${sources} SUITES ${suites} LIBRARIES prebuilt::debug)

if(NOT CAIRN_BOARD)
    return()
endif()
target_include_directories(debug_test PRIVATE ../target)
if(CAIRN_REALTIME)
    return()
endif()

cairn_add_image(debug_system_test SOURCES system_test.c ALLOCATOR prebuilt::debug_malloc)
target_compile_options(debug_system_test PRIVATE -fno-builtin)
cairn_add_target_test(debug.system IMAGE debug_system_test LABELS layers)
cairn_add_target_test(debug.default_reporter IMAGE debug_system_test ARGS overrun LABELS layers
    STATUS 70 EXPECT "^heap misuse: damaged block$"
    "^heap bug: write past a block at .*, offset 3$" "^  allocated  caller 0x")

cairn_add_test(debug.sites LABELS layers COMMAND ${CMAKE_COMMAND} -E env BOARD=${CAIRN_BOARD}
    BUILD=${PROJECT_BINARY_DIR} PYTHONPATH=tests/image python3 -B tests/debug/sites_test.py)

# Any report ends a replay with status 70. The plain heap would show as a cost of two digits.
function(add_debug_replay name min_ram)
    cairn_add_target_test(debug.replay.${name} IMAGE cairn-debug ARGS replay ${ARGN} LABELS layers
        MIN_RAM ${min_ram} EXPECT "^failed requests: 0$" "^instructions per call: [0-9]{3}")
endfunction()

add_debug_replay(small 0 tests/image/traces/small.trace)
add_debug_replay(pages 1048576 --pages tests/traces/real/cjson.trace)
file(GLOB traces RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/tests/traces/*/*.trace")
foreach(trace IN LISTS traces)
    get_filename_component(name ${trace} NAME_WE)
    add_debug_replay(${name} 1048576 ${trace})
endforeach()
