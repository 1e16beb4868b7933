// Which bodies go to the store, and what its failures do.
#include "fixture.h"

enum { SIZE = 100, RESIDENT = 4, COUNT = 8, HEADS = 32 };
static cairn_record records[HEADS];

// RAM holds four bodies.
static void make_records(unsigned count, uint32_t store_blocks) {
    paged_space_new(RESIDENT * 112 + HEADS * CAIRN_RECORD_HEAD, HEADS, store_blocks);
    for (unsigned i = 0; i < count; i++) records[i] = patterned(SIZE, i);
}

static bool was_resident(unsigned i) {
    const uint32_t before = stats().page_ins;
    expect_pattern(records[i], SIZE, i);
    return stats().page_ins == before;
}

static void read_all(unsigned count) {
    for (unsigned i = 0; i < count; i++) expect_pattern(records[i], SIZE, i);
    OK(cairn_records_check(&space));
}

TEST(paging, the_body_unused_for_longest_goes) {
    make_records(COUNT, 6);
    unsigned last_use[COUNT] = {1, 2, 3, 4, 5, 6, 7, 8};
    rng random = rng_seeded(1);
    for (unsigned now = COUNT + 1; now < 400; now++) {
        const unsigned i = rng_below(&random, COUNT);
        unsigned newer = 0;
        for (unsigned other = 0; other < COUNT; other++) newer += last_use[other] > last_use[i];
        EXPECT_EQ(was_resident(i), newer < RESIDENT);
        last_use[i] = now;
    }
}

TEST(paging, a_pinned_body_stays) {
    make_records(COUNT, 6);
    const void *const held = pin(records[0], CAIRN_READ);
    read_all(COUNT);
    EXPECT(pattern_holds(held, SIZE, 0));
    for (unsigned i = 1; i < RESIDENT; i++) pin(records[i], CAIRN_READ);
    void *body;
    FAILS(cairn_record_pin(&space, records[RESIDENT], CAIRN_READ, &body), NO_MEMORY);
}

TEST(paging, an_unchanged_body_is_written_once) {
    make_records(COUNT, 6);
    for (unsigned round = 0; round < 3; round++) read_all(COUNT);
    EXPECT_EQ(swap.stats.writes, COUNT);
    pin(records[2], CAIRN_WRITE);
    unpin(records[2]);
    for (unsigned round = 0; round < 3; round++) read_all(COUNT);
    EXPECT_EQ(swap.stats.writes, COUNT + 1);
}

TEST(paging, a_resize_is_a_change) {
    make_records(COUNT, 6);
    OK(cairn_record_resize(&space, records[0], SIZE / 2));
    for (unsigned i = 1; i < COUNT; i++) expect_pattern(records[i], SIZE, i);
    expect_pattern(records[0], SIZE / 2, 0);
}

TEST(paging, a_hopeless_request_pages_nothing_out) {
    make_records(RESIDENT, 6);
    FAILS(cairn_record_create(&space, KIB, &records[RESIDENT]), NO_MEMORY);
    FAILS(cairn_record_resize(&space, records[0], KIB), NO_MEMORY);
    EXPECT_EQ(stats().page_outs, 0);
}

TEST(paging, nor_does_a_head_that_a_pin_keeps_out) {
    paged_space_new(2 * (104 + CAIRN_RECORD_OVERHEAD), 0, 6);
    for (unsigned i = 0; i < 2; i++) records[i] = patterned(SIZE, i);
    pin(records[1], CAIRN_READ);
    FAILS(cairn_record_create(&space, 8, &records[2]), NO_MEMORY);
    EXPECT_EQ(stats().page_outs, 0);
    unpin(records[1]);
    OK(cairn_record_create(&space, 8, &records[2]));
}

TEST(paging, a_full_store_says_so_and_loses_nothing) {
    make_records(0, 3);
    unsigned count = 0;
    cairn_record_status status;
    while ((status = cairn_record_create(&space, SIZE, &records[count])) == CAIRN_RECORD_OK) {
        pattern_fill(pin(records[count], CAIRN_WRITE), SIZE, count);
        unpin(records[count++]);
    }
    FAILS(status, STORE_FULL);
    EXPECT_EQ(count, RESIDENT + 2 * STORE_BLOCK / 128);
    OK(cairn_record_destroy(&space, records[--count]));
    read_all(count);
}

TEST(paging, outdated_copies_make_room_in_a_full_store) {
    const unsigned count = RESIDENT + 2 * STORE_BLOCK / 128 - 1;
    make_records(count, 3);
    for (unsigned i = 0; i < 3 * count; i++) {
        pin(records[i % count], CAIRN_WRITE);
        unpin(records[i % count]);
    }
    read_all(count);
}

TEST(paging, a_failure_at_any_call_to_the_store_loses_nothing) {
    for (uint32_t call = 1;; call++) {
        test_note("failing call", call);
        make_records(COUNT, 4);
        flash.fail_in = call;
        flash.stays_broken = true;
        cairn_record_status status = CAIRN_RECORD_OK;
        for (unsigned i = 0; i < COUNT && status == CAIRN_RECORD_OK; i++) {
            void *body;
            status = cairn_record_pin(&space, records[i], CAIRN_WRITE, &body);
            if (status == CAIRN_RECORD_OK) unpin(records[i]);
        }
        if (!flash.broken) {
            EXPECT_LE(COUNT, call);
            return;
        }
        FAILS(status, STORE_IO);
        flash.broken = false;
        read_all(COUNT);
    }
}

TEST(paging, a_record_outlives_a_failed_destroy) {
    make_records(COUNT, 6);
    read_all(COUNT);
    flash.broken = true;
    FAILS(cairn_record_destroy(&space, records[0]), STORE_IO);
    FAILS(cairn_record_destroy(&space, records[COUNT - 1]), STORE_IO);
    flash.broken = false;
    read_all(COUNT);
}

TEST(paging, damage_is_reported_and_costs_one_record) {
    make_records(RESIDENT + 1, 6);
    size_t at = 0;
    while (!pattern_holds(flash.bytes + at, SIZE, 0)) EXPECT_LE(++at, 6 * STORE_BLOCK - SIZE);
    flash.bytes[at + SIZE / 2] ^= 4;
    void *body;
    FAILS(cairn_record_pin(&space, records[0], CAIRN_READ, &body), STORE_DAMAGED);
    FAILS(cairn_record_resize(&space, records[0], 8), STORE_DAMAGED);
    for (unsigned i = 0; i <= RESIDENT; i++) {
        if (i != 0) expect_pattern(records[i], SIZE, i);
        OK(cairn_record_destroy(&space, records[i]));
    }
    expect_empty();
}

TEST(paging, heads_leave_room_for_the_largest_body) {
    for (size_t first_size = 8; first_size <= 400; first_size += 392) {
        paged_space_new(512, 0, 6);
        const cairn_record large = patterned(first_size, 0);
        OK(cairn_record_resize(&space, large, 400));
        unsigned count = 0;
        while (count < HEADS && cairn_record_create(&space, 8, &records[count]) == CAIRN_RECORD_OK)
            count++;
        expect_pattern(large, first_size, 0);
        EXPECT_EQ(count, (512 - 400 - CAIRN_RECORD_OVERHEAD) / CAIRN_RECORD_HEAD);
        OK(cairn_record_destroy(&space, large));
        while (count < HEADS) OK(cairn_record_create(&space, 8, &records[count++]));
    }
}

TEST(paging, a_body_too_long_for_the_store_holds_up_no_other) {
    paged_space_new(1208 + RESIDENT * 112 + HEADS * CAIRN_RECORD_HEAD, HEADS, 3);
    const cairn_record large = patterned(1200, COUNT);
    for (unsigned i = 0; i < COUNT; i++) records[i] = patterned(SIZE, i);
    read_all(COUNT);
    expect_pattern(large, 1200, COUNT);
}
