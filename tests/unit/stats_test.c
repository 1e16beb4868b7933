// Statistics.
#include "support.h"

TEST(stats, a_fresh_heap_has_used_nothing) {
    cairn_stats stats = expect_true_stats(heap_of(2 * KIB));
    EXPECT_EQ(stats.used, 0);
    EXPECT_EQ(stats.used_peak, 0);
    EXPECT_EQ(stats.consumed, 2 * KIB);
    EXPECT_EQ(stats.consumed_peak, 2 * KIB);
    EXPECT_EQ(stats.largest, stats.free - CAIRN_BLOCK_OVERHEAD);
    EXPECT_EQ(stats.failures, 0);
}

TEST(stats, follow_every_kind_of_call) {
    static const request script[] = {
        {.op = OP_ALLOC, .slot = 0, .size = 16},
        {.op = OP_RESIZE, .slot = 0, .size = 64},
        {.op = OP_RESIZE, .slot = 0, .size = 8},
        {.op = OP_ALLOC_ALIGNED, .slot = 1, .size = 40, .alignment = 64},
        {.op = OP_ALLOC_ZEROED, .slot = 2, .size = 200},
        {.op = OP_RESIZE, .slot = 0, .size = 300},
        {.op = OP_RESIZE_ALIGNED, .slot = 1, .size = 400, .alignment = 128},
        {.op = OP_RESIZE, .slot = 2, .size = 5000},
    };
    model *tracked = model_new(rig_new(2 * KIB), 3);
    for (size_t i = 0; i < COUNT_OF(script); i++) {
        test_note("step", i);
        model_apply(tracked, script[i]);
        model_audit_stats(tracked);
    }
}

TEST(stats, count_the_slack_of_a_hole_too_small_to_split) {
    void *row[3];
    cairn_heap *heap = usual_heap();
    cairn_stats fresh = cairn_heap_stats(heap);
    alloc_row(heap, row, 3, 60);
    void *rest = exhaust(heap);
    cairn_heap_free(heap, row[1]);
    row[1] = must_alloc(heap, 52);
    expect_true_stats(heap);
    for (size_t i = 0; i < 3; i++) cairn_heap_free(heap, row[i]);
    free_chain(heap, rest);
    expect_restored(heap, &fresh);
}

TEST(stats, an_exhausted_heap_has_no_largest_block) {
    cairn_heap *heap = usual_heap();
    expect_exact_largest(heap);
    size_t capacity = cairn_heap_stats(heap).free;
    while (cairn_heap_alloc(heap, 0)) continue;
    cairn_stats full = expect_true_stats(heap);
    EXPECT_EQ(full.largest, 0);
    EXPECT_EQ(full.free, 0);
    EXPECT_EQ(full.used, capacity);
    EXPECT_EQ(full.used_peak, capacity);
    EXPECT_EQ(full.failures, 2);
}

TEST(stats, the_peak_is_kept_between_readings_until_it_is_reset) {
    void *row[10];
    cairn_heap *heap = usual_heap();
    for (size_t count = 10; count > 0; count--) {
        alloc_row(heap, row, count, 28);
        for (size_t i = 0; i < count; i++) cairn_heap_free(heap, row[i]);
        EXPECT_EQ(cairn_heap_stats(heap).used_peak, count * 32);
        cairn_heap_reset_peaks(heap);
        EXPECT_EQ(cairn_heap_stats(heap).used_peak, 0);
    }
}

TEST(stats, a_reset_ignores_unmerged_blocks_and_their_reuse_raises_the_peak) {
    void *row[3];
    cairn_heap *heap = usual_heap();
    alloc_row(heap, row, 3, 28);
    cairn_heap_free(heap, row[2]);
    cairn_heap_free(heap, row[1]);
    cairn_heap_reset_peaks(heap);
    cairn_heap_free(heap, must_alloc(heap, 28));
    EXPECT_EQ(expect_true_stats(heap).used_peak, 64);
}

TEST(stats, hold_the_largest_figures) {
    cairn_heap *heap = heap_of(CAIRN_REGION_MAX);
    size_t capacity = cairn_heap_stats(heap).free;
    free_chain(heap, exhaust(heap));
    void *row[3];
    alloc_row(heap, row, 3, SMALL_BLOCK);
    cairn_heap_free(heap, row[1]);
    EXPECT_EQ(expect_true_stats(heap).used_peak, capacity);
}
