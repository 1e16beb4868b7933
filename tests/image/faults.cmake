cairn_add_image(fault_test SOURCES fault_test.c)

function(add_fault_test case label)
    cairn_add_target_test(fault.${case} IMAGE fault_test ARGS ${case} LABELS ${label} TIMEOUT 20
        STATUS 70 EXPECT ${ARGN})
endfunction()

if(BOARD_CPU STREQUAL cortex-m0)
    set(undefined "^fault: hard fault")
    set(bus_error "^fault: hard fault")
else()
    set(undefined "^fault: undefined instruction$")
    set(bus_error "^fault: bus error$")
endif()

add_fault_test(undefined core ${undefined})
add_fault_test(undefined_in_handler core ${undefined})
if(NOT BOARD_QEMU STREQUAL lm3s6965evb) # QEMU ignores that machine's bus errors
    add_fault_test(bus_error core ${bus_error} "^  pc ")
endif()
add_fault_test(unhandled core "^fault: exception 14 has no handler$")
add_fault_test(abort core "^abort.. called from 0x")
add_fault_test(double_free core "^heap misuse: .*free" "^  caller ")
add_fault_test(thread_overflow boards "^fault: thread stack overflow$")
add_fault_test(thread_overflow_by_leaps boards "^fault: thread stack overflow$")
add_fault_test(handler_overflow boards "^fault: handler stack overflow$")

# Only a fault at the very moment gives the stack pointer; otherwise the overflow is found at exit.
set(at_once "^  sp ")
add_fault_test(slight_thread_overflow boards "^fault: thread stack overflow$" ${at_once})
if(BOARD_PROTECTION STREQUAL none)
    set(at_once "")
endif()
add_fault_test(slight_handler_overflow boards "^fault: handler stack overflow$" ${at_once})
