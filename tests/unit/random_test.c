// Seeded random requests, checked against the model after every step, with and without interrupts.
#include "support.h"

static void run_seeds(size_t heap_size, size_t steps, uint32_t stats_period) {
    for (uint32_t seed = 1; seed <= platform_effort; seed++) {
        workload load = workload_new(rig_new(heap_size), seed + stats_period);
        workload_run(&load, steps, stats_period);
        EXPECT(load.model->failures != 0);
        arena_release();
    }
}

TEST(random, smallest_heap) { run_seeds(KIB, 1500, 10); }
TEST(random, statistics_after_every_step) { run_seeds(arena_up_to(8 * KIB), 600, 1); }
TEST(random, long_stretches_without_merging) { run_seeds(arena_up_to(8 * KIB), 1500, 300); }
TEST(random, large_heap) { run_seeds(64 * KIB, 600, 50); }

static void run_with_interrupts(size_t heap_size, uint32_t max_steps) {
    for (uint32_t seed = 1; seed <= platform_effort; seed++) {
        workload load = workload_new(rig_new(heap_size), seed);
        workload_add_interrupts(&load, max_steps);
        workload_run(&load, 600, 100);
        EXPECT_LE(200, load.interrupts);
        arena_release();
    }
}

TEST(interrupts, frequent_in_a_small_heap) {
    run_with_interrupts(2 * KIB, platform_steps_per_call / 4);
}
TEST(interrupts, frequent_in_a_larger_heap) {
    run_with_interrupts(8 * KIB, platform_steps_per_call / 4);
}
TEST(interrupts, occasional) { run_with_interrupts(2 * KIB, platform_steps_per_call); }
