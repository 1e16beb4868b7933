// No call's time grows with the number of blocks.
#include "kernel/counter.h"
#include "support.h"

enum { ROUNDS = 200 };

// One run may catch a call that merges a full cache, and the other not. A search through the larger
// run's holes would take twice this.
#define MERGING_ALLOWANCE (CAIRN_REALTIME ? 0u : 6700u)

// Every hole is a little too small for the request, so a search through them would show.
static uint32_t slowest_call(heap_call *call, size_t hole_count, size_t hole_size, bool full) {
    call_arguments with = {.heap = heap_of(2 * MIB), .size = hole_size + 8};
    void **blocks = arena_take(2 * hole_count * sizeof *blocks);
    alloc_row(with.heap, blocks, 2 * hole_count, hole_size);
    if (full) exhaust(with.heap);
    for (size_t i = 0; i < hole_count; i++) cairn_heap_free(with.heap, blocks[2 * i]);

    uint32_t slowest = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        with.block = blocks[2 * round + 1];
        uint32_t before = counter_read();
        call(&with);
        slowest = larger_of(slowest, counter_elapsed(before, counter_read()));
    }
    arena_release();
    return slowest;
}

TEST(time, ten_times_the_blocks_take_no_longer) {
    counter_start();
    for (size_t i = 0; i < 4 * CONSTANT_TIME_CALLS_END; i++) {
        size_t hole_size = i % 2 ? SMALL_BLOCK : 260;
        bool full = i / 2 % 2;
        test_note("call", i / 4);
        test_note("hole size", hole_size);
        test_note("full", full);
        uint32_t few = slowest_call(heap_calls[i / 4], 350, hole_size, full);
        uint32_t many = slowest_call(heap_calls[i / 4], 3500, hole_size, full);
        EXPECT(few != 0);
        EXPECT_LE(many, few + few / 4 + MERGING_ALLOWANCE);
    }
    platform_interrupt_cancel();
}
