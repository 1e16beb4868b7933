// Attaching page tables, uniform and uneven.
#include "support.h"

static void expect_bad_table(const rig *heap_rig, const cairn_pages *pages) {
    EXPECT_EQ(cairn_pages_attach(heap_rig->heap, heap_rig->banks[0].memory, pages),
              CAIRN_ERROR_BAD_PAGES);
    EXPECT_EQ(rig_expect_true_stats(heap_rig).used, 0);
}

static const cairn_page_group sixteen_pages = {128, 16};

static cairn_pages good_table(const rig *heap_rig) {
    return pager_new(heap_rig->heap, heap_rig->banks[0].memory, &sixteen_pages, 1)->pages;
}

TEST(page_table, bad_groups_are_refused) {
    static const cairn_page_group bad[][2] = {
        {{128, 8}, {0, 8}},
        {{128, 8}, {CAIRN_PAGE_MIN / 2, 8}},
        {{96, 8}, {128, 8}},
        {{128, 8}, {128, SIZE_MAX}},
        {{128, 8}, {0x10000, 0x10000}},
        {{128, 8}, {0x80000000, 2}},
        {{128, 8}, {0x10000, 0xFFFF}},
        {{128, 0}, {128, 0}},
    };
    rig *heap_rig = rig_new(2 * KIB);
    cairn_pages pages = good_table(heap_rig);
    pages.group_count = 2;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        test_note("table", i);
        pages.groups = bad[i];
        expect_bad_table(heap_rig, &pages);
    }
}

TEST(page_table, missing_parts_and_misplaced_pages_are_refused) {
    rig *heap_rig = rig_new(2 * KIB);
    uint8_t *memory = heap_rig->banks[0].memory;
    cairn_pages good = good_table(heap_rig);
    for (size_t i = 0; i < 7; i++) {
        test_note("table", i);
        cairn_pages pages = good;
        if (i == 0) pages.commit = NULL;
        if (i == 1) pages.decommit = NULL;
        if (i == 2) pages.groups = NULL;
        if (i == 3) pages.group_count = 0;
        if (i == 4) pages.base = memory + 4;
        if (i == 5) pages.base = memory + 2 * KIB;
        if (i == 6) pages.base = (void *)((uintptr_t)memory - 2 * KIB);
        expect_bad_table(heap_rig, &pages);
    }
}

TEST(page_table, needs_a_region_without_one_and_room_for_its_map) {
    rig *heap_rig = rig_new(2 * KIB);
    cairn_heap *heap = heap_rig->heap;
    uint8_t *memory = heap_rig->banks[0].memory;
    cairn_pages pages = good_table(heap_rig);
    EXPECT_EQ(cairn_pages_attach(heap, memory + 2 * KIB, &pages), CAIRN_ERROR_NO_REGION);
    void *everything = exhaust(heap);
    EXPECT_EQ(cairn_pages_attach(heap, memory, &pages), CAIRN_ERROR_NO_MEMORY);
    free_chain(heap, everything);
    EXPECT_EQ(cairn_pages_attach(heap, memory + 2 * KIB - 1, &pages), CAIRN_OK);
    EXPECT_EQ(cairn_pages_attach(heap, memory, &pages), CAIRN_ERROR_IN_USE);
    size_t used = expect_true_stats(heap).used;
    EXPECT(used != 0 && used <= 96);
    EXPECT_EQ(survey_heap(heap).internal, used);
}

TEST(page_table, a_heap_without_one_has_nothing_to_trim) {
    rig *heap_rig = rig_new(KIB);
    EXPECT_EQ(cairn_pages_trim(heap_rig->heap), 0);
    EXPECT(cairn_pages_is_committed(heap_rig->heap, heap_rig->banks[0].memory + 800));
    EXPECT(cairn_pages_is_committed(heap_rig->heap, &heap_rig));
}

TEST(page_table, pages_that_reach_outside_the_region_stay_committed) {
    static const cairn_page_group group = {256, 16};
    uint8_t *memory = arena_take(4 * KIB);
    cairn_heap *heap = heap_in(memory + 300, 3000);
    pager *hooks = pager_new(heap, memory, &group, 1);
    EXPECT_EQ(cairn_pages_attach(heap, memory + 300, &hooks->pages), CAIRN_OK);
    EXPECT_LE(6 * 256, cairn_pages_trim(heap));
    EXPECT(bytes_all_equal(hooks->is_down, 2, 0) && bytes_all_equal(hooks->is_down + 12, 4, 0));
    pager_expect_agreement(hooks);
    expect_exact_largest(heap);
    EXPECT(bytes_all_equal(memory, 300, ARENA_JUNK));
    EXPECT(bytes_all_equal(memory + 3300, 4 * KIB - 3300, ARENA_JUNK));
}

TEST(page_table, pages_may_cover_only_part_of_the_region) {
    static const cairn_page_group group = {CAIRN_PAGE_MIN, 40};
    rig *heap_rig = rig_new(3 * KIB);
    bank *only = heap_rig->banks;
    only->pager = pager_new(heap_rig->heap, only->memory + KIB + 8, &group, 1);
    EXPECT_EQ(cairn_pages_attach(heap_rig->heap, only->memory, &only->pager->pages), CAIRN_OK);
    EXPECT_EQ(cairn_pages_trim(heap_rig->heap), 40 * CAIRN_PAGE_MIN);
    workload load = workload_new(heap_rig, 1);
    workload_run(&load, 300 * platform_effort, 20);
}

TEST(page_table, uneven_banks_go_down_and_come_back_whole) {
    static const cairn_page_group nrf52840[] = {{4 * KIB, 16}, {32 * KIB, 6}};
    rig *heap_rig = rig_new(256 * KIB);
    cairn_heap *heap = heap_rig->heap;
    pager *hooks = rig_page_groups(heap_rig, heap_rig->banks, nrf52840, 2, 0);
    EXPECT_EQ(cairn_pages_trim(heap), 15 * 4 * KIB + 6 * 32 * KIB); // all but the control data's
    alloc_filled(heap, 42 * KIB, 1);
    EXPECT_EQ(hooks->bytes_down, 5 * 4 * KIB + 6 * 32 * KIB);
    alloc_filled(heap, 40 * KIB, 2);
    EXPECT_EQ(hooks->bytes_down, 5 * 32 * KIB);
    rig_expect_true_stats(heap_rig);
}

TEST(page_table, the_check_names_a_page_map_that_disagrees_with_the_blocks) {
    paged self = paged_trimmed();
    cairn_block_info table = survey_first(self.heap, CAIRN_BLOCK_INTERNAL);
    // The map is the word with a bit set for each page that is down, or for each that is up.
    size_t pages_down = self.hooks->bytes_down / PAGED_PAGE;
    size_t named = 0;
    for (uint32_t *word = table.address; lies_within(word, table.address, table.size); word++) {
        size_t ones = (size_t)__builtin_popcount(*word);
        if (ones != pages_down) continue;
        *word ^= 1u << 16;
        named += cairn_heap_check(self.heap).broken == CAIRN_INVARIANT_PAGES;
        *word ^= 1u << 16;
    }
    EXPECT_LE(1, named);
}
