// When pages are decommitted and committed, and where that leaves the blocks.
#include "support.h"

TEST(pages, trim_takes_the_pages_inside_free_blocks_and_counts_them) {
    void *row[5];
    paged self = paged_new(0);
    alloc_row(self.heap, row, 5, 5 * PAGED_PAGE);
    exhaust(self.heap);
    EXPECT_EQ(cairn_pages_trim(self.heap), 0);
    for (size_t i = 0; i < 5; i++) pattern_fill(row[i], 5 * PAGED_PAGE, i);
    cairn_heap_free(self.heap, row[1]);
    cairn_heap_free(self.heap, row[3]);
    cairn_stats before = cairn_heap_stats(self.heap);
    EXPECT_EQ(self.hooks->decommits, 0);

    size_t trimmed = cairn_pages_trim(self.heap);
    EXPECT_EQ(trimmed, self.hooks->bytes_down);
    EXPECT_LE(2 * 3 * PAGED_PAGE, trimmed);
    EXPECT_EQ(cairn_pages_trim(self.heap), 0);
    for (size_t i = 0; i < 5; i += 2) EXPECT(pattern_holds(row[i], 5 * PAGED_PAGE, i));
    EXPECT(lies_within(survey_first(self.heap, CAIRN_BLOCK_DECOMMITTED).address, row[1],
                       5 * PAGED_PAGE));
    rig_expect_true_stats(self.rig);
    expect_restored(self.heap, &before);
}

TEST(pages, the_consumed_peak_is_kept_until_it_is_reset) {
    paged self = paged_trimmed();
    EXPECT_EQ(cairn_heap_stats(self.heap).consumed_peak, PAGED_SIZE);
    cairn_heap_reset_peaks(self.heap);
    cairn_stats low = cairn_heap_stats(self.heap);
    EXPECT_EQ(low.consumed_peak, low.consumed);
    void *block = must_alloc(self.heap, KIB);
    size_t whole = whole_size(self.heap, block);
    size_t high = PAGED_SIZE - self.hooks->bytes_down;
    cairn_heap_free(self.heap, block);
    cairn_pages_trim(self.heap);
    cairn_stats after = rig_expect_true_stats(self.rig);
    EXPECT_EQ(after.consumed, low.consumed);
    EXPECT_EQ(after.consumed_peak, high);
    EXPECT_EQ(after.used_peak, low.used + whole);
}

TEST(pages, a_request_commits_only_the_pages_that_it_needs) {
    for (size_t size = 300; size < 3000; size += 52) {
        test_note("size", size);
        paged self = paged_trimmed();
        size_t down = self.hooks->bytes_down;
        void *block = cairn_heap_alloc_zeroed(self.heap, 1, size);
        EXPECT(block && bytes_all_equal(block, size, 0));
        EXPECT_EQ(self.hooks->commits, 1);
        EXPECT_LE(down - self.hooks->bytes_down, size + PAGED_PAGE + 32);
        rig_expect_true_stats(self.rig);
        arena_release();
    }
}

TEST(pages, the_whole_heap_can_still_be_had_in_one_block) {
    paged self = paged_new(0);
    size_t everything = cairn_heap_stats(self.heap).largest;
    cairn_pages_trim(self.heap);
    EXPECT_EQ(cairn_heap_stats(self.heap).largest, everything);
    alloc_filled(self.heap, everything, 1);
    EXPECT_EQ(rig_expect_true_stats(self.rig).consumed, PAGED_SIZE);
}

TEST(pages, a_block_grows_into_decommitted_pages_on_either_side) {
    paged self = paged_new(0);
    void *row[2];
    size_t everything = cairn_heap_stats(self.heap).largest;
    alloc_row(self.heap, row, 2, KIB);
    pattern_fill(row[1], KIB, 1);
    cairn_heap_free(self.heap, row[0]);
    cairn_pages_trim(self.heap);
    void *grown = cairn_heap_resize(self.heap, row[1], 2 * KIB);
    EXPECT(grown && pattern_holds(grown, KIB, 1));
    cairn_pages_trim(self.heap);
    grown = cairn_heap_resize(self.heap, grown, everything);
    EXPECT(grown && pattern_holds(grown, KIB, 1));
    rig_expect_true_stats(self.rig);
}

TEST(pages, committed_memory_comes_first_then_the_lowest_pages) {
    void *row[5];
    paged self = paged_new(0);
    alloc_row(self.heap, row, 5, 600);
    exhaust(self.heap);
    cairn_heap_free(self.heap, row[0]);
    cairn_heap_free(self.heap, row[2]);
    cairn_pages_trim(self.heap);
    cairn_heap_free(self.heap, row[4]);
    EXPECT_EQ(must_alloc(self.heap, 500), row[4]);
    EXPECT_EQ(self.hooks->commits, 0);
    EXPECT_EQ(must_alloc(self.heap, 500), row[0]);
    EXPECT_EQ(must_alloc(self.heap, 500), row[2]);
}

TEST(pages, committed_memory_in_a_later_region_comes_before_decommitted_pages) {
    paged self = paged_trimmed();
    const bank *later = rig_add(self.rig, KIB, CAIRN_REGION_DMA);
    EXPECT_EQ(rig_bank_of(self.rig, must_alloc(self.heap, 500)), later);
    EXPECT_EQ(self.hooks->commits, 0);
    EXPECT_EQ(rig_bank_of(self.rig, must_alloc(self.heap, 500)), self.rig->banks);
}

TEST(pages, trim_after_a_burst_leaves_two_pages_beyond_what_is_used) {
    for (uint32_t seed = 1; seed <= 4; seed++) {
        rig *heap_rig = rig_new(256 * KIB);
        rig_page(heap_rig, heap_rig->banks, 4 * KIB, seed % 2 * 32 * KIB);
        workload load = {.random = rng_seeded(seed), .max_size = 4 * KIB};
        cairn_pages_trim(heap_rig->heap);
        for (size_t i = 0; i < 30 * seed; i++) must_alloc(heap_rig->heap, workload_size(&load));
        void **burst = arena_take(4000 * sizeof *burst);
        size_t count = 0;
        while ((burst[count] = cairn_heap_alloc(heap_rig->heap, workload_size(&load))))
            EXPECT(++count < 4000);
        EXPECT_LE(cairn_heap_stats(heap_rig->heap).free, 8 * KIB);
        free_shuffled(heap_rig->heap, burst, count, &load.random);
        cairn_pages_trim(heap_rig->heap);
        cairn_stats stats = rig_expect_true_stats(heap_rig);
        test_report("bytes consumed beyond those used", stats.consumed - stats.used);
        EXPECT_LE(stats.consumed, stats.used + 2 * 4 * KIB);
        arena_release();
    }
}

TEST(pages, crossing_a_page_boundary_again_and_again_does_not_thrash) {
    static const size_t sizes[] = {SMALL_BLOCK, PAGED_PAGE, 3 * PAGED_PAGE, 12 * PAGED_PAGE};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        test_note("size", sizes[i]);
        paged self = paged_new(2 * PAGED_PAGE);
        cairn_pages_trim(self.heap);
        while (self.hooks->commits == 0) {
            void *block = must_alloc(self.heap, sizes[i]);
            if (self.hooks->commits != 0) cairn_heap_free(self.heap, block);
        }
        for (size_t round = 0; round < 10000; round++)
            cairn_heap_free(self.heap, must_alloc(self.heap, sizes[i]));
        EXPECT_LE(self.hooks->commits + self.hooks->decommits, 5);
        arena_release();
    }
}

TEST(pages, a_free_past_the_threshold_decommits_all_but_half_of_it) {
    void *row[2];
    paged self = paged_new(KIB);
    alloc_row(self.heap, row, 2, 800);
    exhaust(self.heap);
    cairn_heap_free(self.heap, row[0]);
    EXPECT_EQ(self.hooks->decommits, 0);
    cairn_heap_free(self.heap, row[1]);
    EXPECT_EQ(self.hooks->decommits, !CAIRN_REALTIME);
    rig_expect_true_stats(self.rig);
    if (CAIRN_REALTIME) return;
    size_t kept = (size_t)(self.hooks->last_address - (uint8_t *)row[0]);
    EXPECT_LE(KIB / 2 - CAIRN_BLOCK_OVERHEAD, kept);
    EXPECT_LE(kept, KIB / 2 + PAGED_PAGE + 16);
    EXPECT_LE(1600 - PAGED_PAGE - 16, kept + self.hooks->last_size);
}

TEST(pages, a_trim_lowers_the_threshold_that_a_large_request_raised) {
    paged self = paged_new(4 * PAGED_PAGE);
    cairn_pages_trim(self.heap);
    void *block = must_alloc(self.heap, 1500);
    size_t decommits = self.hooks->decommits;
    cairn_heap_free(self.heap, block);
    EXPECT_EQ(self.hooks->decommits, decommits);
    block = must_alloc(self.heap, 1500);
    cairn_pages_trim(self.heap);
    decommits = self.hooks->decommits;
    cairn_heap_free(self.heap, block);
    EXPECT_EQ(self.hooks->decommits, decommits + !CAIRN_REALTIME);
}

TEST(pages, a_second_free_is_caught_after_decommit_and_recommit) {
    for (size_t size = 12; size < 200; size += 24) {
        enum { COUNT = 12 };
        void *row[COUNT];
        paged self = paged_new(0);
        void *live = must_alloc(self.heap, size);
        self.hooks->junk = *header_of(live);
        must_alloc(self.heap, 2 * PAGED_PAGE);
        alloc_row(self.heap, row, COUNT, size);
        for (size_t i = 0; i < COUNT; i++) cairn_heap_free(self.heap, row[i]);
        cairn_pages_trim(self.heap);
        for (size_t i = 0; i < COUNT; i++) expect_rejected(self.rig, row[i], CAIRN_FAULT_NOT_LIVE);

        // Each request brings pages back, and hands out only part of them.
        for (uint8_t *end = NULL; end < (uint8_t *)row[COUNT - 1];) {
            uint8_t *block = must_alloc(self.heap, PAGED_PAGE + 12);
            end = block + whole_size(self.heap, block);
            for (size_t i = 0; i < COUNT; i++)
                if ((uint8_t *)row[i] >= end) expect_freed_twice(self.heap, row[i]);
        }
        rig_expect_true_stats(self.rig);
        arena_release();
    }
}
