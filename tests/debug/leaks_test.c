// Leak reports, owner tags and heavy hitters.
#include "fixture.h"

static void leak_between_marks(void) {
    void *old = cairn_debug_alloc(&debug, died, 8);
    const cairn_debug_mark from = cairn_debug_mark_now(&debug);
    void *leaked = cairn_debug_alloc(&debug, died, 4);
    cairn_debug_free(&debug, died, cairn_debug_alloc(&debug, died, 8));
    old = cairn_debug_resize(&debug, died, old, 80);
    const cairn_debug_mark to = cairn_debug_mark_now(&debug);
    void *const young = cairn_debug_alloc(&debug, died, 8);
    leaked = cairn_debug_resize(&debug, born, leaked, 21);

    EXPECT_EQ(cairn_debug_report_leaks_between(&debug, from, from), 0);
    EXPECT_EQ(cairn_debug_report_leaks_between(&debug, from, to), 1);
    const cairn_debug_report report = take_report(CAIRN_BUG_LEAK, leaked);
    expect_block(&report, leaked, 21, born);

    cairn_debug_free(&debug, died, leaked);
    cairn_debug_free(&debug, died, young);
    EXPECT_EQ(cairn_debug_report_leaks(&debug), 1);
    take_report(CAIRN_BUG_LEAK, old);
    cairn_debug_free(&debug, died, old);
}

TEST(leaks, between_marks_even_as_they_wrap) {
    fixture_open();
    for (uint32_t before_wrap = 0; before_wrap < 6; before_wrap++) {
        debug.serial = 0 - before_wrap;
        leak_between_marks();
    }
    fixture_close();
}

TEST(leaks, destroying_reports_and_gives_everything_back) {
    fixture_open();
    uint8_t *const block = cairn_debug_alloc_aligned(&debug, born, 128, 5);
    cairn_debug_free(&debug, died, cairn_debug_alloc(&debug, born, 8));
    block[5] = 0;
    EXPECT_EQ(cairn_debug_destroy(&debug), 1);
    take_report(CAIRN_BUG_LEAK, block);
    take_report(CAIRN_BUG_OVERRUN, block + 5);
    EXPECT(!cairn_debug_find(block, NULL));
    ground_expect_empty();
}

TEST(leaks, owner_survives_resizing) {
    static const char owner[] = "modem";
    fixture_open();
    void *block = cairn_debug_alloc(&debug, born, 8);
    cairn_debug_block found;
    EXPECT(cairn_debug_find(block, &found) && !found.owner && found.size == 8);
    EXPECT(cairn_debug_set_owner(block, owner));
    block = cairn_debug_resize(&debug, born, cairn_debug_resize(&debug, born, block, 90), 4);
    EXPECT_EQ(cairn_debug_report_leaks(&debug), 1);
    EXPECT_EQ(take_report(CAIRN_BUG_LEAK, block).block.owner, owner);
    cairn_debug_free(&debug, died, block);
    fixture_close();
}

TEST(leaks, blocks_are_found_in_any_heap) {
    cairn_allocator *const lower = fixture_open();
    static cairn_debug upper;
    static void *links[2];
    static cairn_debug_tally tallies[4];
    cairn_debug_init(&upper, lower, &(cairn_debug_tables){links, 1, links + 1, 1, tallies, 4, 0});
    void *const low = cairn_alloc(lower, 8), *const high = cairn_alloc(&upper.allocator, 8);
    EXPECT(cairn_debug_find(low, NULL) && cairn_debug_find(high, NULL));
    cairn_free(&upper.allocator, high);
    EXPECT_EQ(cairn_debug_destroy(&upper), 0);
    EXPECT(cairn_debug_find(low, NULL));
    cairn_free(lower, low);
    fixture_close();
}

static void spend(cairn_site site, size_t size) {
    cairn_debug_free(&debug, died, cairn_debug_alloc(&debug, site, size));
}

TEST(hitters, are_exact_while_they_fit) {
    fixture_open();
    cairn_debug_tally top[4];
    EXPECT_EQ(cairn_debug_heavy_hitters(&debug, top, 4), 0);
    spend(died, 5);
    for (unsigned i = 0; i < 3; i++) spend(born, 10);
    spend(again, 100);
    EXPECT_EQ(cairn_debug_heavy_hitters(&debug, NULL, 0), 0);
    EXPECT_EQ(cairn_debug_heavy_hitters(&debug, top, 4), 3);
    top[2].bytes = 77;
    EXPECT_EQ(cairn_debug_heavy_hitters(&debug, top, 2), 2);
    expect_site(top[0].site, again);
    expect_site(top[1].site, born);
    EXPECT(top[1].bytes == 30 && top[1].calls == 3 && top[1].ceiling == 30 && top[2].bytes == 77);
    fixture_close();
}

TEST(hitters, stand_out_among_more_sites_than_fit) {
    fixture_open();
    rng random = rng_seeded(3);
    uint64_t truth = 0;
    for (unsigned i = 0; i < 2000; i++) {
        const size_t size = 1 + rng_below(&random, 40);
        const bool heavy = i >= 200 && rng_one_in(&random, 3);
        spend(heavy ? born : cairn_site_make((void *)(2 * rng_below(&random, 500) + 1), false),
              size);
        if (heavy) truth += size;
    }
    cairn_debug_tally top;
    EXPECT_EQ(cairn_debug_heavy_hitters(&debug, &top, 1), 1);
    expect_site(top.site, born);
    EXPECT(top.bytes <= truth && truth <= top.ceiling && top.bytes > truth * 9 / 10);
    fixture_close();
}
