// Resizing: in place, by moving, and by sliding into the space on both sides.
#include "support.h"

enum { BEFORE = 1, MIDDLE = 2, AFTER = 3, ROW_LENGTH = 5 };

// Five blocks in a row, the middle one filled, and no other room.
static cairn_heap *full_heap_with_row(void **row, size_t size) {
    cairn_heap *heap = heap_of(3 * KIB + KIB / 2);
    alloc_row(heap, row, ROW_LENGTH, size);
    pattern_fill(row[MIDDLE], size, 1);
    exhaust(heap);
    return heap;
}

static void expect_grows_into(size_t size, bool before, bool after) {
    void *row[ROW_LENGTH];
    cairn_heap *heap = full_heap_with_row(row, size);
    size_t room = size + (size_t)(before + after) * whole_size(heap, row[MIDDLE]);
    if (after) cairn_heap_free(heap, row[AFTER]);
    if (before) cairn_heap_free(heap, row[BEFORE]);
    test_note("room", room);

    EXPECT(!cairn_heap_resize(heap, row[MIDDLE], room + 1));
    EXPECT(pattern_holds(row[MIDDLE], size, 1));
    EXPECT_EQ(cairn_heap_usable_size(heap, row[MIDDLE]), size);
    void *grown = cairn_heap_resize(heap, row[MIDDLE], room);
    EXPECT_EQ(grown, row[before ? BEFORE : MIDDLE]);
    EXPECT(pattern_holds(grown, size, 1));
    EXPECT_EQ(expect_true_stats(heap).free, 0);
    arena_release();
}

TEST(resize, uses_the_space_on_either_side_to_the_byte) {
    for (unsigned sides = 0; sides < 4; sides++) {
        expect_grows_into(SMALL_BLOCK, sides & 1, sides & 2);
        expect_grows_into(LARGE_BLOCK, sides & 1, sides & 2);
    }
}

TEST(resize, uses_neighbours_whose_merging_was_put_off) {
    void *row[ROW_LENGTH];
    cairn_heap *heap = heap_of(3 * KIB);
    size_t everything = cairn_heap_stats(heap).largest;
    alloc_row(heap, row, ROW_LENGTH, SMALL_BLOCK);
    pattern_fill(row[MIDDLE], SMALL_BLOCK, 1);
    for (size_t i = ROW_LENGTH; i-- > 0;)
        if (i != MIDDLE) cairn_heap_free(heap, row[i]);
    void *grown = cairn_heap_resize(heap, row[MIDDLE], everything);
    EXPECT(grown && pattern_holds(grown, SMALL_BLOCK, 1));
    expect_true_stats(heap);
}

TEST(resize, grows_where_both_sizes_cannot_coexist) {
    size_t heap_size = arena_up_to(64 * KIB);
    size_t size = heap_size * 46 / 100;
    cairn_heap *heap = heap_of(heap_size);
    void *grown = cairn_heap_resize(heap, alloc_filled(heap, size, 1), size * 5 / 3);
    EXPECT(grown && pattern_holds(grown, size, 1));
    expect_true_stats(heap);
}

TEST(resize, slides_over_its_own_bytes_by_any_distance) {
    for (size_t gap = 12; gap <= 140; gap += 8) {
        cairn_heap *heap = heap_of(2 * KIB);
        void *before = must_alloc(heap, gap);
        void *block = alloc_filled(heap, 700, 1);
        exhaust(heap);
        cairn_heap_free(heap, before);
        void *grown = cairn_heap_resize(heap, block, 708);
        EXPECT(grown && pattern_holds(grown, 700, 1));
        EXPECT_LE(cairn_heap_usable_size(heap, grown), 708 + 8);
        expect_true_stats(heap);
        arena_release();
    }
}

TEST(resize, failure_leaves_the_block_intact) {
    cairn_heap *heap = usual_heap();
    void *block = alloc_filled(heap, 100, 1);
    exhaust(heap);
    EXPECT(!cairn_heap_resize(heap, block, 4000));
    EXPECT(!cairn_heap_resize_zeroed(heap, block, 10, 4000));
    EXPECT(!cairn_heap_resize_aligned(heap, block, 64, 4000));
    EXPECT(!cairn_heap_alloc(heap, 100));
    EXPECT(pattern_holds(block, 100, 1));
    cairn_heap_free(heap, block);
    EXPECT_EQ(expect_true_stats(heap).largest, 100);
}

TEST(resize, shrinking_never_moves_or_fails_and_gives_the_tail_back) {
    for (size_t size = 1; size <= LARGE_BLOCK; size += 3) {
        test_note("size", size);
        void *row[ROW_LENGTH];
        cairn_heap *heap = full_heap_with_row(row, LARGE_BLOCK);
        if (size % 2) cairn_heap_free(heap, row[AFTER]);
        EXPECT_EQ(cairn_heap_resize(heap, row[MIDDLE], size), row[MIDDLE]);
        EXPECT(pattern_holds(row[MIDDLE], size, 1));
        EXPECT_LE(cairn_heap_usable_size(heap, row[MIDDLE]), larger_of(size, 12) + 15);
        expect_true_stats(heap);
        arena_release();
    }
}

TEST(resize, moved_blocks_keep_their_contents_and_alignment) {
    cairn_heap *heap = heap_of(8 * KIB);
    void **blocks = arena_take(65 * sizeof *blocks);
    for (size_t size = 1; size <= 64; size++) blocks[size] = alloc_filled(heap, size, size);
    for (size_t size = 1; size <= 64; size++) {
        void *grown = cairn_heap_resize(heap, blocks[size], size + 21);
        EXPECT(grown && is_aligned(grown, CAIRN_ALIGNMENT) && pattern_holds(grown, size, size));
        expect_sound(heap);
    }
}

TEST(resize, null_allocates_and_size_zero_frees) {
    cairn_heap *heap = usual_heap();
    cairn_stats fresh = cairn_heap_stats(heap);
    for (size_t i = 0; i < 1000; i++) {
        void *block = cairn_heap_resize(heap, NULL, 1 + i % 200);
        void *pin = must_alloc(heap, 8);
        EXPECT(block);
        block = cairn_heap_resize(heap, block, 300 + i % 100);
        EXPECT(block);
        if (i % 3 == 0) EXPECT(!cairn_heap_resize(heap, block, 0));
        if (i % 3 == 1) EXPECT(!cairn_heap_resize_zeroed(heap, block, 300, 0));
        if (i % 3 == 2) EXPECT(!cairn_heap_resize_aligned(heap, block, 64, 0));
        cairn_heap_free(heap, pin);
    }
    expect_restored(heap, &fresh);
    EXPECT_EQ(cairn_heap_stats(heap).failures, 0);
}

TEST(resize, zeroes_exactly_the_new_bytes) {
    cairn_heap *heap = usual_heap();
    for (size_t i = 0; i < 24 * 48; i++) {
        size_t old_size = i / 48;
        size_t size = 1 + i % 48;
        size_t kept = smaller_of(old_size, size);
        test_note("old size", old_size);
        test_note("size", size);
        void *block = alloc_filled(heap, 28, 1);
        void *pin = old_size % 2 ? must_alloc(heap, 1) : NULL;
        uint8_t *resized = cairn_heap_resize_zeroed(heap, block, old_size, size);
        EXPECT(resized && pattern_holds(resized, kept, 1));
        EXPECT(bytes_all_equal(resized + kept, size - kept, 0));
        pattern_fill(resized, size, 2);
        cairn_heap_free(heap, resized);
        cairn_heap_free(heap, pin);
        expect_true_stats(heap);
    }
}

TEST(resize, zeroes_all_of_a_new_block_whatever_the_old_size_says) {
    cairn_heap *heap = usual_heap();
    cairn_heap_free(heap, alloc_filled(heap, 100, 1));
    void *block = cairn_heap_resize_zeroed(heap, NULL, 60, 100);
    EXPECT(block && bytes_all_equal(block, 100, 0));
}

TEST(resize, keeps_an_alignment_when_it_moves) {
    cairn_heap *heap = heap_of(3 * KIB + 512);
    void *block = cairn_heap_resize_aligned(heap, NULL, 128, 64);
    EXPECT(block && is_aligned(block, 128));
    pattern_fill(block, 64, 1);
    for (size_t i = 0; i < 3; i++) must_alloc(heap, 140);
    void *grown = cairn_heap_resize_aligned(heap, block, 128, 2000);
    EXPECT(grown && grown != block && is_aligned(grown, 128) && pattern_holds(grown, 64, 1));
    EXPECT_EQ(cairn_heap_resize_aligned(heap, grown, 128, 10), grown);
    expect_true_stats(heap);
}

TEST(resize, keeps_an_alignment_when_it_slides) {
    cairn_heap *heap = heap_of(3 * KIB);
    void *before = must_alloc(heap, 700);
    void *block = cairn_heap_alloc_aligned(heap, 128, 1000);
    EXPECT(block);
    pattern_fill(block, 1000, 1);
    must_alloc(heap, cairn_heap_stats(heap).largest);
    cairn_heap_free(heap, before);
    void *grown = cairn_heap_resize_aligned(heap, block, 128, 1400);
    EXPECT(grown && is_aligned(grown, 128) && pattern_holds(grown, 1000, 1));
    expect_true_stats(heap);
}

TEST(resize, a_block_that_lacks_the_alignment_moves_even_to_shrink) {
    void *row[2];
    cairn_heap *heap = usual_heap();
    alloc_row(heap, row, 2, 100);
    void *block = is_aligned(row[0], 64) ? row[1] : row[0];
    pattern_fill(block, 100, 1);
    void *moved = cairn_heap_resize_aligned(heap, block, 64, 20);
    EXPECT(moved && is_aligned(moved, 64) && pattern_holds(moved, 20, 1));
    EXPECT_EQ(survey_heap(heap).live_blocks, 2);
    expect_true_stats(heap);
}
