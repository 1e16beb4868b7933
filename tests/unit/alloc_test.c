// Plain, zeroed and aligned requests, and free.
#include "support.h"

TEST(alloc, blocks_are_aligned_and_rounded_no_more_than_needed) {
    cairn_heap *heap = usual_heap();
    for (size_t size = 0; size <= 1100; size++) {
        test_note("size", size);
        void *block = must_alloc(heap, size);
        EXPECT(is_aligned(block, CAIRN_ALIGNMENT));
        size_t rounded = (size + CAIRN_BLOCK_OVERHEAD + 7) / 8 * 8;
        EXPECT_EQ(whole_size(heap, block), larger_of(rounded, 16));
        memset(block, 0xFF, cairn_heap_usable_size(heap, block));
        EXPECT_EQ(expect_true_stats(heap).used, whole_size(heap, block));
        cairn_heap_free(heap, block);
        settle(heap);
    }
}

TEST(alloc, size_zero_gives_distinct_blocks) {
    cairn_heap *heap = usual_heap();
    void *blocks[] = {cairn_heap_alloc(heap, 0), cairn_heap_alloc_zeroed(heap, 0, SIZE_MAX),
                      cairn_heap_alloc_zeroed(heap, SIZE_MAX, 0),
                      cairn_heap_alloc_aligned(heap, 8, 0), cairn_heap_resize(heap, NULL, 0)};
    EXPECT_EQ(survey_heap(heap).live_blocks, COUNT_OF(blocks));
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        EXPECT_EQ(whole_size(heap, blocks[i]), 16);
        cairn_heap_free(heap, blocks[i]);
    }
    EXPECT_EQ(expect_true_stats(heap).used, 0);
}

TEST(alloc, null_is_ignored) {
    rig *heap_rig = rig_new(KIB);
    uint32_t digest = rig_digest(heap_rig);
    cairn_heap_free(heap_rig->heap, NULL);
    EXPECT_EQ(cairn_heap_usable_size(heap_rig->heap, NULL), 0);
    EXPECT_EQ(rig_digest(heap_rig), digest);
}

static void expect_refused_by_every_call(cairn_heap *heap, void *block, size_t size) {
    test_note("size", size);
    size_t failures = cairn_heap_stats(heap).failures;
    EXPECT(!cairn_heap_alloc(heap, size));
    EXPECT(!cairn_heap_alloc_zeroed(heap, 1, size));
    EXPECT(!cairn_heap_alloc_zeroed(heap, size, 1));
    EXPECT(!cairn_heap_alloc_aligned(heap, 64, size));
    EXPECT(!cairn_heap_resize(heap, block, size));
    EXPECT(!cairn_heap_resize_zeroed(heap, block, 1, size));
    EXPECT(!cairn_heap_resize_aligned(heap, block, 64, size));
    EXPECT_EQ(cairn_heap_stats(heap).failures, failures + 7);
}

TEST(alloc, sizes_that_would_wrap_are_refused) {
    cairn_heap *heap = usual_heap();
    void *block = alloc_filled(heap, 100, 1);
    size_t usable = cairn_heap_usable_size(heap, block);
    cairn_stats before = cairn_heap_stats(heap);
    for (size_t k = 0; k <= 128; k++) expect_refused_by_every_call(heap, block, SIZE_MAX - k);
    // These look small to arithmetic that drops high bits.
    for (size_t power = 128 * KIB; power != 0; power *= 2)
        for (size_t size = power - 16; size <= power + 16; size += 4)
            expect_refused_by_every_call(heap, block, size);
    EXPECT_EQ(cairn_heap_usable_size(heap, block), usable);
    EXPECT(pattern_holds(block, 100, 1));
    expect_restored(heap, &before);
}

TEST(alloc, products_that_overflow_are_refused) {
    static const size_t factors[][2] = {{0x10001, 0x10000},   {0x80000001, 2},
                                        {0x10000, 0x10000},   {0x55555556, 3},
                                        {SIZE_MAX, SIZE_MAX}, {0xFFFF, 0x10002}};
    cairn_heap *heap = heap_of(arena_up_to(256 * KIB));
    cairn_stats before = cairn_heap_stats(heap);
    for (size_t i = 0; i < COUNT_OF(factors); i++) {
        EXPECT(!cairn_heap_alloc_zeroed(heap, factors[i][0], factors[i][1]));
        EXPECT(!cairn_heap_alloc_zeroed(heap, factors[i][1], factors[i][0]));
    }
    expect_restored(heap, &before);
}

TEST(alloc, zeroed_blocks_are_zero_in_dirty_memory) {
    cairn_heap *heap = usual_heap();
    for (size_t i = 0; i < 600; i++) {
        size_t count = i / 3;
        size_t each = 1 + i % 3;
        test_note("size", count * each);
        void *dirty = alloc_filled(heap, count * each, 1);
        void *neighbour = alloc_filled(heap, 12, 2);
        cairn_heap_free(heap, dirty);
        void *block = cairn_heap_alloc_zeroed(heap, count, each);
        EXPECT(block && bytes_all_equal(block, count * each, 0));
        EXPECT(pattern_holds(neighbour, 12, 2));
        cairn_heap_free(heap, block);
        cairn_heap_free(heap, neighbour);
        expect_true_stats(heap);
    }
}

TEST(alloc, aligned_blocks_are_aligned_and_give_the_excess_back) {
    size_t heap_size = arena_up_to(MIB);
    cairn_heap *heap = heap_of(heap_size);
    cairn_stats fresh = cairn_heap_stats(heap);
    for (size_t alignment = 1; alignment <= heap_size / 2; alignment *= 2) {
        for (size_t shift = 12; shift <= 140; shift += 8) {
            test_note("alignment", alignment);
            void *shim = must_alloc(heap, shift);
            void *block = cairn_heap_alloc_aligned(heap, alignment, 44);
            EXPECT(block && is_aligned(block, larger_of(alignment, CAIRN_ALIGNMENT)));
            EXPECT_LE(44, cairn_heap_usable_size(heap, block));
            cairn_heap_free(heap, shim);
            EXPECT_LE(expect_true_stats(heap).used, 48 + 8);
            cairn_heap_free(heap, block);
            expect_restored(heap, &fresh);
        }
    }
}

TEST(alloc, aligned_request_needs_no_more_than_the_stated_room) {
    for (size_t offset = 0; offset < 128; offset += 8) {
        cairn_heap *heap = heap_in(arena_take_at(KIB, 128, offset), KIB);
        size_t room = cairn_heap_stats(heap).largest;
        EXPECT(cairn_heap_alloc_aligned(heap, 128, room - 128 - 16));
        expect_true_stats(heap);
        arena_release();
    }
}

TEST(alloc, alignments_that_are_no_power_of_two_or_too_large_are_refused) {
    static const size_t alignments[] = {0,  3,    6,          12,         24,
                                        65, 1000, 0x80000000, 0xC0000000, SIZE_MAX};
    cairn_heap *heap = usual_heap();
    void *block = alloc_filled(heap, 40, 1);
    cairn_stats before = cairn_heap_stats(heap);
    for (size_t i = 0; i < COUNT_OF(alignments); i++) {
        test_note("alignment", alignments[i]);
        EXPECT(!cairn_heap_alloc_aligned(heap, alignments[i], 8));
        EXPECT(!cairn_heap_alloc_aligned(heap, alignments[i], 0x80000000));
        EXPECT(!cairn_heap_resize_aligned(heap, block, alignments[i], 8));
        EXPECT(!cairn_heap_resize_aligned(heap, block, alignments[i], 80));
    }
    EXPECT(pattern_holds(block, 40, 1));
    expect_restored(heap, &before);
}
