// Records without a store.
#include "fixture.h"

TEST(moving, a_space_comes_from_its_parent_and_goes_back) {
    space_new(KIB, 0);
    cairn_records other;
    FAILS(cairn_records_init(&other, &parent.allocator, KIB, 0, NULL), NO_MEMORY);
    FAILS(cairn_records_init(&other, &parent.allocator, 8, 0, NULL), INVALID);
    FAILS(cairn_records_init(&other, &parent.allocator, SIZE_MAX, 0, NULL), INVALID);
    FAILS(cairn_records_init(&other, &parent.allocator, 64, 9, NULL), INVALID);
    const cairn_record record = patterned(8, 1);
    OK(cairn_records_destroy(&space));
    EXPECT_EQ(cairn_heap_stats(parent.heap).used, 0);
    FAILS(cairn_record_unpin(&space, record), STALE);
}

TEST(moving, a_record_costs_sixteen_bytes) {
    space_new(2 * KIB, 0);
    for (size_t size = 0; size <= 33; size++) {
        const size_t before = stats().free;
        size_t reported = 0;
        OK(cairn_record_size(&space, patterned(size, 1), &reported));
        EXPECT_EQ(reported, size);
        EXPECT_EQ(before - stats().free, (size + 7) / 8 * 8 + 16);
    }
}

static void expect_stale(cairn_record record) {
    void *body = NULL;
    size_t size;
    FAILS(cairn_record_pin(&space, record, CAIRN_READ, &body), STALE);
    EXPECT(!body);
    FAILS(cairn_record_unpin(&space, record), STALE);
    FAILS(cairn_record_size(&space, record, &size), STALE);
    FAILS(cairn_record_resize(&space, record, 1), STALE);
    FAILS(cairn_record_destroy(&space, record), STALE);
}

TEST(moving, a_stale_handle_is_not_followed) {
    space_new(KIB, 1);
    const cairn_record first = patterned(8, 1);
    OK(cairn_record_destroy(&space, first));
    expect_stale(first);
    expect_stale(UINT32_MAX);
    for (unsigned reuse = 1; reuse <= 32767; reuse++) {
        cairn_record record;
        OK(cairn_record_create(&space, 0, &record));
        FAILS(cairn_record_unpin(&space, CAIRN_NO_RECORD), STALE);
        if (reuse < 32767) FAILS(cairn_record_unpin(&space, first), STALE);
        OK(cairn_record_destroy(&space, record));
    }
}

TEST(moving, pins_nest_and_hold_a_record) {
    space_new(KIB, 0);
    const cairn_record record = patterned(40, 1);
    FAILS(cairn_record_unpin(&space, record), NOT_PINNED);
    void *body = pin(record, CAIRN_READ);
    for (unsigned i = 1; i < CAIRN_RECORD_PINS_MAX; i++) EXPECT_EQ(pin(record, CAIRN_WRITE), body);
    FAILS(cairn_record_pin(&space, record, CAIRN_READ, &body), PINNED);
    for (unsigned i = 0; i < CAIRN_RECORD_PINS_MAX; i++) {
        FAILS(cairn_record_resize(&space, record, 8), PINNED);
        FAILS(cairn_record_destroy(&space, record), PINNED);
        unpin(record);
    }
    OK(cairn_record_destroy(&space, record));
}

TEST(moving, sizes_past_the_limit_are_refused) {
    space_new(KIB, 0);
    cairn_record record = patterned(8, 1);
    FAILS(cairn_record_create(&space, CAIRN_RECORD_MAX + 1, &record), INVALID);
    FAILS(cairn_record_create(&space, CAIRN_RECORD_MAX, &record), NO_MEMORY);
    FAILS(cairn_record_resize(&space, record, SIZE_MAX), INVALID);
    expect_pattern(record, 8, 1);
}

TEST(moving, the_largest_body_fits) {
    space_new(CAIRN_RECORD_MAX + CAIRN_RECORD_OVERHEAD, 0);
    expect_pattern(patterned(CAIRN_RECORD_MAX, 1), CAIRN_RECORD_MAX, 1);
}

enum { COUNT = 16, SIZE = 56, SPAN = SIZE + 8 };
static cairn_record records[COUNT];

// A full space, from which every even record has then been destroyed.
static void make_comb(void) {
    space_new(COUNT * (SIZE + CAIRN_RECORD_OVERHEAD), COUNT);
    for (unsigned i = 0; i < COUNT; i++) records[i] = patterned(SIZE, i);
    for (unsigned i = 0; i < COUNT; i += 2) OK(cairn_record_destroy(&space, records[i]));
}

static void expect_comb_intact(void) {
    for (unsigned i = 1; i < COUNT; i += 2) expect_pattern(records[i], SIZE, i);
    OK(cairn_records_check(&space));
}

static size_t bodies_moved(void *places[COUNT]) {
    size_t moved = 0;
    for (unsigned i = 1; i < COUNT; i += 2) {
        void *const place = pin(records[i], CAIRN_READ);
        unpin(records[i]);
        moved += place != places[i];
        places[i] = place;
    }
    return moved;
}

TEST(moving, compaction_keeps_to_its_budget) {
    const size_t budgets[] = {0, SPAN, 3 * SPAN};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        make_comb();
        void *places[COUNT] = {0};
        bodies_moved(places);
        bool done = false;
        for (unsigned steps = 0; !done; steps++) {
            EXPECT_LE(steps, COUNT);
            OK(cairn_records_compact(&space, budgets[i], &done));
            EXPECT_LE(bodies_moved(places) * SPAN, larger_of(budgets[i], SPAN));
        }
        EXPECT_EQ(stats().cleared, COUNT / 2 * SPAN);
        expect_comb_intact();
    }
}

TEST(moving, compaction_goes_round_a_pinned_body) {
    make_comb();
    const void *const held = pin(records[7], CAIRN_READ);
    bool done = false;
    OK(cairn_records_compact(&space, SIZE_MAX, &done));
    EXPECT(done && pattern_holds(held, SIZE, 7));
    EXPECT_EQ(stats().cleared, 4 * SPAN);
    cairn_record large;
    FAILS(cairn_record_create(&space, 4 * SPAN, &large), NO_MEMORY);
    unpin(records[7]);
    OK(cairn_records_compact(&space, SIZE_MAX, &done));
    EXPECT_EQ(stats().cleared, 8 * SPAN);
    expect_comb_intact();
}

TEST(moving, growing_needs_only_the_difference) {
    make_comb();
    const size_t largest = SIZE + stats().free;
    FAILS(cairn_record_resize(&space, records[3], largest + 1), NO_MEMORY);
    OK(cairn_record_resize(&space, records[3], largest));
    EXPECT(bytes_all_equal((char *)pin(records[3], CAIRN_READ) + SIZE, largest - SIZE, 0));
    expect_comb_intact();
}

TEST(moving, the_check_finds_an_overrun) {
    space_new(KIB, 2);
    const cairn_record first = patterned(16, 1);
    patterned(16, 2);
    memset(pin(first, CAIRN_WRITE), 0x55, 24);
    FAILS(cairn_records_check(&space), CORRUPT);
}

TEST(moving, each_status_has_its_own_words) {
    for (int a = CAIRN_RECORD_OK; a <= CAIRN_RECORD_STORE_DAMAGED; a++)
        for (int b = a + 1; b <= CAIRN_RECORD_STORE_DAMAGED + 1; b++)
            EXPECT(strcmp(cairn_record_describe((cairn_record_status)a),
                          cairn_record_describe((cairn_record_status)b)) != 0);
}
