// Several regions in one heap.
#include "support.h"

#define DMA CAIRN_REGION_DMA
#define FAST CAIRN_REGION_FAST
#define EXTERNAL CAIRN_REGION_EXTERNAL
#define SPILL CAIRN_REGION_SPILL

static size_t bank_number(const rig *heap_rig, const void *block) {
    EXPECT(block);
    return (size_t)(rig_bank_of(heap_rig, block) - heap_rig->banks);
}

static rig *rig_with(unsigned second, unsigned third) {
    rig *heap_rig = rig_new(KIB);
    rig_add(heap_rig, KIB, second);
    rig_add(heap_rig, KIB, third);
    return heap_rig;
}

static void fill_bank(const rig *heap_rig, size_t number) {
    cairn_region_stats stats;
    while (cairn_region_get_stats(heap_rig->heap, number, &stats) && stats.largest != 0) {
        void *block = cairn_region_alloc_near(heap_rig->heap, stats.memory, stats.largest);
        EXPECT_EQ(bank_number(heap_rig, block), number);
    }
}

TEST(banks, no_block_spans_the_gap_between_two) {
    rig *heap_rig = rig_new(4 * KIB);
    rig_add(heap_rig, 4 * KIB, DMA);
    EXPECT(!cairn_heap_alloc(heap_rig->heap, 6000));
    EXPECT_EQ(bank_number(heap_rig, alloc_filled(heap_rig->heap, 3000, 1)), 0);
    EXPECT_EQ(bank_number(heap_rig, alloc_filled(heap_rig->heap, 3000, 2)), 1);
    rig_expect_true_stats(heap_rig);
}

TEST(banks, touching_regions_work_in_either_address_order) {
    uint8_t *memory = arena_take(3 * KIB);
    cairn_heap *heap = heap_in(memory + KIB, KIB);
    EXPECT_EQ(cairn_region_add(heap, memory + 2 * KIB, KIB, DMA), CAIRN_OK);
    EXPECT_EQ(cairn_region_add(heap, memory, KIB, DMA), CAIRN_OK);
    cairn_stats fresh = expect_true_stats(heap);
    void *everything = exhaust(heap);
    EXPECT_EQ(expect_true_stats(heap).free, 0);
    free_chain(heap, everything);
    expect_restored(heap, &fresh);
}

TEST(banks, the_smallest_serves_512_bytes_at_any_alignment) {
    for (size_t i = 0; i < 64; i++) {
        size_t size = CAIRN_REGION_MIN + i % 8;
        cairn_heap *heap = heap_of(KIB);
        exhaust(heap);
        uint8_t *memory = arena_take_at(size, 8, i / 8);
        EXPECT_EQ(cairn_region_add(heap, memory, size, DMA), CAIRN_OK);
        EXPECT(is_aligned(alloc_filled(heap, 512, 1), CAIRN_ALIGNMENT));
        alloc_filled(heap, cairn_heap_stats(heap).largest, 2);
        EXPECT_EQ(expect_true_stats(heap).consumed, KIB + size);
        arena_release();
    }
}

TEST(banks, unusable_and_overlapping_memory_is_refused_untouched) {
    uint8_t *memory = arena_take(4 * KIB);
    cairn_heap *heap = heap_of(KIB);
    EXPECT_EQ(cairn_region_add(heap, memory + KIB + 3, KIB + 2, DMA), CAIRN_OK);
    uint32_t digest = words_digest(memory, 4 * KIB);
    cairn_stats before = cairn_heap_stats(heap);

    EXPECT_EQ(cairn_region_add(heap, NULL, KIB, DMA), CAIRN_ERROR_NULL);
    EXPECT_EQ(cairn_region_add(heap, memory, KIB - 1, DMA), CAIRN_ERROR_TOO_SMALL);
    EXPECT_EQ(cairn_region_add(heap, memory + 3 * KIB, CAIRN_REGION_MAX + 1, DMA),
              CAIRN_ERROR_TOO_LARGE);
    EXPECT_EQ(cairn_region_add(heap, (void *)(UINTPTR_MAX - 2047), 4096, DMA), CAIRN_ERROR_WRAPS);
    EXPECT_EQ(cairn_region_add(heap, heap, KIB, DMA), CAIRN_ERROR_OVERLAP);
    // By one byte at either end, the same, inside, and around.
    static const size_t overlaps[][2] = {
        {4, KIB}, {2 * KIB + 4, KIB}, {KIB + 3, KIB + 2}, {KIB + 4, KIB}, {0, 4 * KIB}};
    for (size_t i = 0; i < COUNT_OF(overlaps); i++)
        EXPECT_EQ(cairn_region_add(heap, memory + overlaps[i][0], overlaps[i][1], DMA),
                  CAIRN_ERROR_OVERLAP);
    EXPECT_EQ(words_digest(memory, 4 * KIB), digest);
    expect_restored(heap, &before);
}

TEST(banks, a_heap_grows_to_its_stated_maximum_and_no_further) {
    rig *heap_rig = rig_new(CAIRN_REGION_MAX);
    rig_add(heap_rig, CAIRN_HEAP_MAX - CAIRN_REGION_MAX, DMA);
    EXPECT_EQ(cairn_region_add(heap_rig->heap, arena_take(KIB), KIB, DMA), CAIRN_ERROR_TOO_LARGE);
    size_t capacity = cairn_heap_stats(heap_rig->heap).free;
    free_chain(heap_rig->heap, exhaust(heap_rig->heap));
    cairn_heap_free(heap_rig->heap, must_alloc(heap_rig->heap, SMALL_BLOCK));
    EXPECT_EQ(rig_expect_true_stats(heap_rig).used_peak, capacity);
}

TEST(banks, bad_pointers_are_caught_in_and_between_them) {
    rig *heap_rig = rig_with(DMA, DMA);
    const bank *second = &heap_rig->banks[1];
    fill_bank(heap_rig, 0);
    uint8_t *block = must_alloc(heap_rig->heap, 100);
    EXPECT_EQ(bank_number(heap_rig, block), 1);
    expect_rejected(heap_rig, block + 4, CAIRN_FAULT_MISALIGNED);
    expect_rejected(heap_rig, second->memory, CAIRN_FAULT_FOREIGN);
    expect_rejected(heap_rig, second->memory + second->size + 8, CAIRN_FAULT_FOREIGN);
    cairn_heap_free(heap_rig->heap, block);
    expect_rejected(heap_rig, block, CAIRN_FAULT_NOT_LIVE);
}

TEST(regions, plain_requests_spill_in_order_and_only_where_allowed) {
    rig *heap_rig = rig_with(EXTERNAL | SPILL, FAST);
    rig_add(heap_rig, KIB, DMA);
    size_t last = 0;
    for (void *block; (block = cairn_heap_alloc(heap_rig->heap, 12));) {
        size_t number = bank_number(heap_rig, block);
        EXPECT(number >= last && number != 2);
        last = number;
    }
    EXPECT_EQ(last, 3);
    cairn_stats stats = rig_expect_true_stats(heap_rig);
    EXPECT_EQ(stats.largest, 0);
    EXPECT_LE(512, stats.free);
}

TEST(regions, plain_requests_return_to_the_first_region_when_it_has_room) {
    rig *heap_rig = rig_with(DMA, DMA);
    void *first = must_alloc(heap_rig->heap, LARGE_BLOCK);
    fill_bank(heap_rig, 0);
    EXPECT_EQ(bank_number(heap_rig, must_alloc(heap_rig->heap, 12)), 1);
    cairn_heap_free(heap_rig->heap, first);
    EXPECT_EQ(bank_number(heap_rig, must_alloc(heap_rig->heap, 12)), 0);
}

TEST(regions, a_block_freed_where_dma_cannot_reach_never_serves_a_plain_request) {
    rig *heap_rig = rig_with(FAST, DMA);
    cairn_heap *heap = heap_rig->heap;
    cairn_heap_free(heap, cairn_region_alloc(heap, FAST, 8, SMALL_BLOCK));
    EXPECT_EQ(bank_number(heap_rig, must_alloc(heap, SMALL_BLOCK)), 0);
    cairn_heap_free(heap, cairn_region_alloc_near(heap, heap_rig->banks[1].memory, SMALL_BLOCK));
    EXPECT_EQ(bank_number(heap_rig, must_alloc(heap, SMALL_BLOCK)), 0);
}

TEST(regions, a_request_gets_the_first_region_with_room_and_all_its_attributes) {
    rig *heap_rig = rig_with(FAST, FAST | DMA | CAIRN_REGION_USER_2);
    cairn_heap *heap = heap_rig->heap;
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, 0, 8, 20)), 0);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, DMA, 8, 20)), 0);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, FAST, 8, 20)), 1);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, FAST | DMA, 8, 20)), 2);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, CAIRN_REGION_USER_2, 8, 20)), 2);
    EXPECT(!cairn_region_alloc(heap, FAST | EXTERNAL, 8, 20));
    EXPECT(!cairn_region_alloc(heap, FAST, 24, 20));
    EXPECT(!cairn_region_alloc(heap, FAST, 64, SIZE_MAX - 32));
    fill_bank(heap_rig, 1);
    void *aligned = cairn_region_alloc(heap, FAST, 128, 20);
    EXPECT(bank_number(heap_rig, aligned) == 2 && is_aligned(aligned, 128));
    rig_expect_true_stats(heap_rig);
}

TEST(regions, the_first_can_be_described_and_still_serves_plain_requests) {
    rig *heap_rig = rig_with(DMA, DMA);
    cairn_heap *heap = heap_rig->heap;
    cairn_region_set_first_attributes(heap, FAST);
    heap_rig->banks[0].attributes = FAST;
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, FAST, 8, 20)), 0);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc(heap, DMA, 8, 20)), 1);
    EXPECT_EQ(bank_number(heap_rig, must_alloc(heap, 20)), 0);
    rig_expect_true_stats(heap_rig);
}

TEST(regions, a_request_near_an_address_tries_that_region_first) {
    rig *heap_rig = rig_with(FAST, DMA);
    cairn_heap *heap = heap_rig->heap;
    cairn_heap_free(heap, must_alloc(heap, 20));
    for (size_t i = 3; i-- > 0;) {
        const uint8_t *memory = heap_rig->banks[i].memory;
        EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc_near(heap, memory, 20)), i);
        EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc_near(heap, memory + KIB - 1, 20)), i);
    }
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc_near(heap, NULL, 20)), 0);
    fill_bank(heap_rig, 1);
    EXPECT_EQ(bank_number(heap_rig, cairn_region_alloc_near(heap, heap_rig->banks[1].memory, 20)),
              0);
    EXPECT_EQ(rig_expect_true_stats(heap_rig).failures, 0);
}

TEST(regions, every_resize_keeps_the_attributes_asked_for) {
    rig *heap_rig = rig_with(FAST | DMA, FAST);
    cairn_heap *heap = heap_rig->heap;
    void *block = cairn_region_alloc(heap, FAST, 8, 100);
    pattern_fill(block, 20, 1);
    EXPECT_EQ(cairn_heap_resize(heap, block, 20), block);
    EXPECT_EQ(cairn_heap_resize(heap, block, 60), block);
    fill_bank(heap_rig, 1);
    block = cairn_heap_resize_zeroed(heap, block, 20, 100);
    EXPECT_EQ(bank_number(heap_rig, block), 2);
    fill_bank(heap_rig, 2);
    EXPECT(!cairn_heap_resize(heap, block, 200));
    EXPECT(!cairn_heap_resize_aligned(heap, block, 16, 200));
    EXPECT(pattern_holds(block, 20, 1));
    rig_expect_true_stats(heap_rig);
}

TEST(regions, a_resize_is_not_held_to_attributes_that_nobody_asked_for) {
    rig *heap_rig = rig_with(FAST | DMA, DMA);
    cairn_heap *heap = heap_rig->heap;
    fill_bank(heap_rig, 0);
    cairn_heap_free(heap, cairn_region_alloc(heap, FAST, 8, SMALL_BLOCK));
    void *plain = must_alloc(heap, SMALL_BLOCK);
    void *for_dma = cairn_region_alloc(heap, DMA, 8, SMALL_BLOCK);
    fill_bank(heap_rig, 1);
    EXPECT_EQ(bank_number(heap_rig, cairn_heap_resize(heap, for_dma, 200)), 2);
    EXPECT_EQ(bank_number(heap_rig, cairn_heap_resize(heap, plain, 200)), 2);
}

static bool add_region(void *context, cairn_heap *heap, size_t size) {
    (void)heap;
    rig_add(context, larger_of(size + 512, KIB), DMA);
    return true;
}

TEST(regions, one_can_be_added_as_late_as_the_out_of_memory_hook) {
    rig *heap_rig = rig_new(KIB);
    void *block = alloc_filled(heap_rig->heap, 300, 1);
    cairn_heap_set_oom_hook(heap_rig->heap, add_region, heap_rig);
    block = cairn_heap_resize(heap_rig->heap, block, 1200);
    EXPECT(bank_number(heap_rig, block) == 1 && pattern_holds(block, 300, 1));
    cairn_stats stats = rig_expect_true_stats(heap_rig);
    EXPECT_EQ(stats.used_peak, 304 + stats.used);
    EXPECT_EQ(stats.consumed_peak, stats.consumed);
}

TEST(regions, each_has_its_own_statistics) {
    rig *heap_rig = rig_with(FAST, EXTERNAL);
    cairn_heap *heap = heap_rig->heap;
    EXPECT(cairn_region_alloc(heap, FAST, 8, 100));
    cairn_region_stats stats;
    EXPECT(!cairn_region_get_stats(heap, 3, &stats));
    EXPECT(!cairn_region_get_stats(heap, SIZE_MAX, &stats));
    EXPECT(cairn_region_get_stats(heap, 1, &stats));
    EXPECT_EQ(stats.used, 104);
    EXPECT(!cairn_region_alloc(heap, FAST, 8, stats.largest + 1));
    EXPECT(cairn_region_alloc(heap, FAST, 8, stats.largest));
    rig_expect_true_stats(heap_rig);
}

TEST(regions, random_requests) {
    for (uint32_t seed = 1; seed <= 2 * platform_effort; seed++) {
        rig *heap_rig = rig_new(2 * KIB);
        rig_add(heap_rig, KIB + 5, FAST);
        rig_add(heap_rig, 2 * KIB + 3, EXTERNAL | SPILL | CAIRN_REGION_USER_0);
        rig_add(heap_rig, KIB, DMA | FAST | CAIRN_REGION_RETAINED);
        workload load = workload_new(heap_rig, seed);
        if (seed % 2 == 0) workload_add_interrupts(&load, platform_steps_per_call / 2);
        workload_run(&load, 800, 30);
        arena_release();
    }
}

TEST(regions, a_block_that_can_only_grow_in_place_commits_no_pages_elsewhere) {
    rig *heap_rig = rig_new(KIB);
    bank *fast = rig_add(heap_rig, 8 * KIB, FAST);
    const pager *hooks = rig_page(heap_rig, fast, 128, 0);
    cairn_heap *heap = heap_rig->heap;
    void *elsewhere = cairn_region_alloc_near(heap, fast->memory, 3 * KIB);
    cairn_region_alloc_near(heap, fast->memory, LARGE_BLOCK);
    void *block = cairn_region_alloc_near(heap, fast->memory, LARGE_BLOCK);
    cairn_heap_free(heap, elsewhere);
    cairn_pages_trim(heap);
    EXPECT_EQ(cairn_heap_resize(heap, block, 2 * KIB), block);
    EXPECT_EQ(hooks->commits, 1);
}
