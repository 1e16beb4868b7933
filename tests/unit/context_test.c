// Every call works in a critical section and in a handler, and leaves the mask as it found it.
#include "support.h"

enum { WITH_NULL_BLOCK = 100 }; // the size for which calls are given no block

static call_arguments arguments;
static heap_call *call;
static bool result;

static void call_unmasked(void) {
    result = call(&arguments);
    EXPECT(!platform_is_masked());
}

static void call_masked(void) {
    platform_set_masked(true);
    result = call(&arguments);
    EXPECT(platform_is_masked());
    platform_set_masked(false);
}

static void call_in_handler(void) { platform_interrupt(call_unmasked); }

static bool result_in(platform_routine *context, size_t size) {
    arguments = call_arguments_new();
    if (size == WITH_NULL_BLOCK) arguments.block = NULL;
    arguments.size = size;
    context();
    expect_true_stats(arguments.heap);
    arena_release();
    return result;
}

static void expect_same_results_in(platform_routine *context) {
    static const size_t sizes[] = {0, 8, 40, WITH_NULL_BLOCK, 200, 5000, SIZE_MAX};
    for (size_t i = 0; i < heap_call_count * COUNT_OF(sizes); i++) {
        size_t size = sizes[i / heap_call_count];
        test_note("call", i % heap_call_count);
        test_note("size", size);
        call = heap_calls[i % heap_call_count];
        bool expected = result_in(call_unmasked, size);
        EXPECT_EQ(result_in(context, size), expected);
    }
}

TEST(context, critical_section) { expect_same_results_in(call_masked); }
TEST(context, handler) { expect_same_results_in(call_in_handler); }

static volatile bool interrupted;

static void note_interrupt(void) { interrupted = true; }

static volatile bool rival_result;

static void make_rival_call(void) {
    interrupted = true;
    rival_result = call(&arguments);
}

// Returns whether the interrupt came before the call was over.
static bool race_after(uint32_t steps) {
    test_note("step", steps);
    arguments = call_arguments_new();
    interrupted = rival_result = false;
    platform_interrupt_after(steps, make_rival_call);
    result = call(&arguments);
    platform_interrupt_cancel();
    EXPECT(result != rival_result);
    EXPECT_EQ(expect_true_stats(arguments.heap).used - survey_heap(arguments.heap).internal,
              2 * 48);
    arena_release();
    return interrupted;
}

TEST(context, of_two_racing_calls_to_add_the_same_region_or_pages_one_succeeds) {
    for (size_t i = FIRST_ONE_TIME_CALL; i < heap_call_count; i++) {
        test_note("call", i);
        call = heap_calls[i];
        uint32_t steps = 0;
        while (race_after(steps)) steps++;
        EXPECT_LE(2, steps);
    }
}

TEST(context, no_call_lets_an_interrupt_into_a_critical_section) {
    workload load = workload_new(rig_new(2 * KIB), 3);
    interrupted = false;
    platform_set_masked(true);
    platform_interrupt_after(0, note_interrupt);
    for (size_t step = 0; step < 100; step++) workload_step(&load);
    EXPECT(!interrupted);
    platform_set_masked(false);
    settle(load.model->rig->heap);
    EXPECT(interrupted);
}
