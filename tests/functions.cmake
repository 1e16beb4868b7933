# How tests are declared. CAIRN_BOARD is set in a board's configuration (see boot/board.cmake) and
# empty on the host. kernel/image.cmake builds images; host programs link prebuilt::heap.

get_filename_component(CAIRN_CONFIGURATION "${PROJECT_BINARY_DIR}" NAME)

# cairn_add_test(NAME COMMAND word... LABELS label... [STATUS n] [EXPECT regex...] [TIMEOUT s])
#
# Adds the test CONFIGURATION.NAME, which runs in the source tree's root. It passes if the command
# exits with STATUS (default 0) and each extended regular expression matches a line of its output.
# Status 77 reports it as skipped. Name a built program as $<TARGET_FILE:target>.
function(cairn_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "STATUS;TIMEOUT" "COMMAND;LABELS;EXPECT")
    if(NOT arg_TIMEOUT)
        set(arg_TIMEOUT 120)
    endif()
    if(NOT arg_STATUS)
        set(arg_STATUS 0)
    endif()
    add_test(NAME ${CAIRN_CONFIGURATION}.${name}
        COMMAND "${PROJECT_SOURCE_DIR}/tests/expect" ${arg_STATUS} ${arg_EXPECT} -- ${arg_COMMAND}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    # QEMU's own limit comes first, since it stops more cleanly.
    math(EXPR last_resort "${arg_TIMEOUT} + 10")
    set_tests_properties(${CAIRN_CONFIGURATION}.${name} PROPERTIES LABELS "${arg_LABELS}"
        SKIP_RETURN_CODE 77 TIMEOUT ${last_resort} ENVIRONMENT CAIRN_TIMEOUT=${arg_TIMEOUT})
endfunction()

# cairn_add_target_test(NAME IMAGE target LABELS label... [ARGS word...] [MIN_RAM bytes]
#                       [STATUS n] [EXPECT regex...] [TIMEOUT s])
#
# As cairn_add_test, for an image under QEMU with -icount; main() gets ARGS. Reported as skipped if
# the board has less RAM than this MIN_RAM or the image's.
function(cairn_add_target_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "IMAGE;MIN_RAM;STATUS;TIMEOUT" "ARGS;LABELS;EXPECT")
    get_property(image_min_ram GLOBAL PROPERTY cairn_min_ram_${arg_IMAGE})
    set(command "${BOARD_BOOT}" $<TARGET_FILE:${arg_IMAGE}> ${arg_ARGS})
    foreach(needed IN ITEMS ${arg_MIN_RAM} ${image_min_ram})
        if(needed GREATER BOARD_RAM_SIZE)
            set(command sh -c "echo needs ${needed} bytes of RAM && exit 77")
        endif()
    endforeach()
    cairn_add_test(${name} COMMAND ${command} LABELS ${arg_LABELS} EXPECT ${arg_EXPECT}
        STATUS ${arg_STATUS} TIMEOUT ${arg_TIMEOUT})
endfunction()
