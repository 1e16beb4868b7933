// Each case ends in a fault. It first prints the facts that the report must then give.
#include "boot/cpu.h"
#include "boot/stack.h"
#include "check.h"
#include "kernel/timer.h"
#include <stdbool.h>

#define ICSR_PEND_PENDSV (1u << 28)
#define NO_MEMORY_HERE 0x2F000000u

// Volatile, so that the compiler neither warns of these deliberate mistakes nor removes them.
static void (*volatile release)(void *) = free;
static volatile bool forever = true;

__attribute__((naked)) static void undefined_instruction(void) { __asm__("udf #0"); }

static void run_in_handler(timer_callback *callback) {
    timer_start(100, callback);
    while (forever) continue;
}

static void predict_undefined(void) { predict("pc", (uintptr_t)undefined_instruction & ~1u); }

static void test_undefined(void) {
    predict_undefined();
    undefined_instruction();
}

static void test_undefined_in_handler(void) {
    predict_undefined();
    run_in_handler(undefined_instruction);
}

static void test_bus_error(void) {
    if (__ARM_ARCH_ISA_THUMB >= 2) predict("address", NO_MEMORY_HERE);
    (void)REGISTER(NO_MEMORY_HERE);
}

static void test_unhandled(void) {
    SCB_ICSR = ICSR_PEND_PENDSV;
    cpu_synchronize();
}

static void test_abort(void) { abort(); }

static void test_double_free(void) {
    void *block = malloc(40);
    predict("pointer", (uintptr_t)block);
    release(block);
    release(block);
}

// NOLINTNEXTLINE(misc-no-recursion): overflows on purpose
__attribute__((noinline)) static void recurse(void) {
    volatile char frame[40];
    frame[0] = 0;
    if (forever) recurse();
    frame[1] = frame[0];
}

// Its frame is larger than a guard in RAM, and it touches only the far end.
// NOLINTNEXTLINE(misc-no-recursion): overflows on purpose
__attribute__((noinline)) static void leap(void) {
    volatile char frame[1500];
    frame[0] = 0;
    if (forever) leap();
    frame[1] = frame[0];
}

static void test_handler_overflow(void) { run_in_handler(recurse); }

// Goes a few words past the end of the stack in use, and returns.
static void overstep(void) {
    timer_stop();
    volatile char frame[stack_size(cpu_exception() != 0 ? &handler_stack : &thread_stack)];
    for (size_t i = sizeof frame; i-- > 0;) frame[i] = 0;
    forever = false;
}

static void test_slight_handler_overflow(void) {
    run_in_handler(overstep);
    exit(EXIT_SUCCESS);
}

int main(int argc, char **argv) {
    static const named_case cases[] = {
        {"undefined", test_undefined},
        {"undefined_in_handler", test_undefined_in_handler},
        {"bus_error", test_bus_error},
        {"unhandled", test_unhandled},
        {"abort", test_abort},
        {"double_free", test_double_free},
        {"thread_overflow", recurse},
        {"thread_overflow_by_leaps", leap},
        {"handler_overflow", test_handler_overflow},
        {"slight_thread_overflow", overstep},
        {"slight_handler_overflow", test_slight_handler_overflow},
    };
    (void)argc;
    return run_case(cases, COUNT_OF(cases), argv[1]);
}
