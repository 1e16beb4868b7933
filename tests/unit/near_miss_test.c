// How often the default build refuses a request that some free block would have fitted.
#include "support.h"

static void count_refusals_when_nearly_full(size_t heap_size, size_t max_size) {
    workload load = {.model = model_new(rig_new(heap_size), heap_size / (max_size / 8)),
                     .random = rng_seeded(max_size)};
    model *tracked = load.model;
    while (tracked->failures < 1000) {
        request wanted = {.slot = rng_below(&load.random, tracked->slot_count)};
        wanted.op = tracked->slots[wanted.slot].block ? OP_FREE : OP_ALLOC;
        wanted.size = 1 + rng_below(&load.random, max_size);
        model_apply(tracked, wanted);
    }
    test_report("requests of up to this size", max_size);
    test_report("of 1000 refusals, those that left a block that fitted",
                tracked->needless_failures);
    EXPECT_LE(tracked->needless_failures, 9);
    arena_release();
}

TEST(near_miss, under_one_refusal_in_a_hundred_leaves_a_block_that_fitted) {
    count_refusals_when_nearly_full(8 * KIB, 256);
    count_refusals_when_nearly_full(64 * KIB, 2 * KIB);
    count_refusals_when_nearly_full(64 * KIB, 8 * KIB);
    count_refusals_when_nearly_full(64 * KIB, 512);
}
