// Which requests must succeed: merging, and the promises about free blocks of every size.
#include "support.h"

// Leaves free blocks of exactly these usable sizes, freed in this order, and nothing else free.
static void leave_holes(cairn_heap *heap, const size_t *sizes, size_t count) {
    void *holes[4];
    for (size_t i = 0; i < count; i++) {
        holes[i] = must_alloc(heap, sizes[i]);
        must_alloc(heap, 1);
    }
    exhaust(heap);
    for (size_t i = 0; i < count; i++) cairn_heap_free(heap, holes[i]);
}

// Every size up to 1 KiB, then 64 to each doubling with an uneven step.
static size_t next_size(size_t size) { return size + (size < KIB ? 1 : size / 90 + 1); }

TEST(fit, the_only_free_block_serves_every_request_that_fits_it) {
    size_t heap_size = arena_up_to(CAIRN_REGION_MAX);
    void *memory = arena_take(heap_size);
    for (size_t size = 1; size < heap_size - 600; size = next_size(size)) {
        test_note("size", size);
        cairn_heap *heap = heap_in(memory, heap_size);
        leave_holes(heap, &size, 1);
        void *block = must_alloc(heap, size);
        size_t usable = cairn_heap_usable_size(heap, block);
        cairn_heap_free(heap, block);
        EXPECT(!cairn_heap_alloc(heap, usable + 1));
        EXPECT_EQ(cairn_heap_stats(heap).largest, usable);
        EXPECT_EQ(cairn_heap_alloc(heap, size - size / 8), block);
    }
}

// Decoys are freed after the block that fits, or before it as well. As far as the heap has room,
// they are only just too small for the request.
static void expect_found_among_decoys(cairn_heap *heap, size_t size, size_t decoy_count) {
    size_t fitting = size + (size + 1) / 2;
    size_t spare = cairn_heap_stats(heap).largest - fitting - 100;
    size_t decoy = smaller_of(size > 8 ? size - 8 : 1, spare / decoy_count);
    size_t sizes[] = {decoy, fitting, decoy};
    leave_holes(heap, decoy_count == 2 ? sizes : sizes + 1, 1 + decoy_count);
    cairn_heap_free(heap, must_alloc(heap, size));
    expect_exact_largest(heap);
    expect_sound(heap);
}

TEST(fit, a_free_block_half_as_large_again_always_serves) {
    size_t heap_size = arena_up_to(CAIRN_REGION_MAX);
    void *memory = arena_take(heap_size);
    for (size_t decoys = 1; decoys <= 2; decoys++) {
        size_t limit = (heap_size - 700) / 3 * 2;
        for (size_t size = 1; size < limit; size = next_size(size)) {
            test_note("size", size);
            expect_found_among_decoys(heap_in(memory, heap_size), size, decoys);
        }
    }
}

TEST(fit, a_nearly_empty_heap_serves_requests_past_a_smaller_hole) {
    size_t heap_size = arena_up_to(CAIRN_REGION_MAX);
    void *memory = arena_take(heap_size);
    for (size_t size = 32; size < heap_size / 4; size = next_size(size)) {
        test_note("size", size);
        cairn_heap *heap = heap_in(memory, heap_size);
        void *hole = must_alloc(heap, size - 16);
        must_alloc(heap, 1);
        cairn_heap_free(heap, hole);
        EXPECT(cairn_heap_alloc(heap, size));
    }
}

TEST(fit, blocks_freed_in_any_order_merge_before_a_refusal) {
    size_t heap_size = arena_up_to(64 * KIB);
    cairn_heap *heap = heap_of(heap_size);
    size_t count = smaller_of(200, heap_size / 320);
    void **blocks = arena_take(count * sizeof *blocks);
    cairn_stats fresh = cairn_heap_stats(heap);
    for (uint32_t seed = 1; seed <= 20; seed++) {
        rng random = rng_seeded(seed);
        for (size_t i = 0; i < count; i++)
            blocks[i] = must_alloc(heap, 1 + rng_below(&random, 256));
        free_shuffled(heap, blocks, count, &random);
        expect_sound(heap);
        cairn_heap_free(heap, must_alloc(heap, fresh.largest));
        expect_restored(heap, &fresh);
    }
}

TEST(fit, only_a_constant_number_of_blocks_stay_unmerged) {
    enum { COUNT = 2000, UNMERGED_LIMIT = 128 };
    cairn_heap *heap = heap_of(512 * KIB);
    void **blocks = arena_take(COUNT * sizeof *blocks);
    alloc_row(heap, blocks, COUNT, SMALL_BLOCK);
    for (size_t i = COUNT; i-- > 0;) cairn_heap_free(heap, blocks[i]);
    EXPECT_LE(survey_heap(heap).unmerged, CAIRN_REALTIME ? 0 : UNMERGED_LIMIT);
}
