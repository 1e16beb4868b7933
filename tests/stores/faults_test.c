#include "arena.h"
#include "bodies.h"
#include "test.h"

#define SUBJECT 10 // the slot of a body that is split over every block
#define SUBJECT_SIZE 300

static nor_store nor;
static bodies set;

// Leaves holes between live bodies, so that the subject's write must reclaim and copy.
static void make_holes(void) {
    arena_release();
    bodies_init(&set, new_nor(&nor, 8, 256, 4), SUBJECT + 1, SUBJECT_SIZE);
    for (uint32_t slot = 0; slot < SUBJECT; slot++) EXPECT_OK(bodies_write(&set, slot, 50));
    for (uint32_t slot = 0; slot < SUBJECT; slot += 2) EXPECT_OK(bodies_discard(&set, slot));
}

static void make_subject(void) {
    make_holes();
    EXPECT_OK(bodies_write(&set, SUBJECT, SUBJECT_SIZE));
}

static cairn_store_status write_subject(void) { return bodies_write(&set, SUBJECT, SUBJECT_SIZE); }
static cairn_store_status read_subject(void) { return bodies_read(&set, SUBJECT); }
static cairn_store_status discard_subject(void) { return bodies_discard(&set, SUBJECT); }

// Fails each of the store calls that `attempt` makes in turn, and returns how many there are.
static uint32_t fail_each_call(void (*prepare)(void), cairn_store_status (*attempt)(void),
                               bool stays_broken) {
    for (uint32_t call = 1;; call++) {
        test_note("failed call", call);
        prepare();
        nor.fail_in = call;
        nor.stays_broken = stays_broken;
        const cairn_store_status status = attempt();
        if (nor.fail_in != 0) return call - 1;

        // Only a discard can put off the rest of its work.
        const bool put_off = attempt == discard_subject && call > 1;
        EXPECT_EQ(status, put_off ? CAIRN_STORE_OK : CAIRN_STORE_IO);
        if (stays_broken) EXPECT_EQ(bodies_discard(&set, 1), CAIRN_STORE_IO);
        nor.broken = false;
        bodies_verify(&set);
        if (!put_off) EXPECT_OK(attempt());
        bodies_finish(&set);
    }
}

TEST(faults, a_failed_write_loses_no_body_and_no_space) {
    EXPECT(fail_each_call(make_holes, write_subject, false) > 20);
    EXPECT(fail_each_call(make_holes, write_subject, true) > 20);
}

TEST(faults, a_failed_read_can_be_repeated) {
    EXPECT(fail_each_call(make_subject, read_subject, false) > 6);
}

TEST(faults, a_failed_discard_loses_no_space) {
    EXPECT(fail_each_call(make_subject, discard_subject, false) > 3);
    EXPECT(fail_each_call(make_subject, discard_subject, true) > 3);
}

// Leaves all but the subject's first run to be freed later.
static void interrupt_discard(void) {
    make_subject();
    nor.fail_in = 2;
    EXPECT_OK(discard_subject());
}

TEST(faults, work_that_was_put_off_comes_before_more) {
    interrupt_discard();
    nor.fail_in = 1;
    EXPECT_EQ(bodies_discard(&set, 1), CAIRN_STORE_IO);
    nor.fail_in = 1;
    EXPECT_EQ(bodies_write(&set, 0, 1), CAIRN_STORE_IO);
    bodies_finish(&set);
}

TEST(faults, but_does_not_hold_it_up_for_ever) {
    interrupt_discard();
    for (unsigned call = 0; call <= 8; call++) {
        nor.fail_in = 1;
        EXPECT_EQ(bodies_discard(&set, 1), call < 8 ? CAIRN_STORE_IO : CAIRN_STORE_OK);
    }
    bodies_finish(&set);
}

static uint32_t discard_damaged_bodies(void) {
    uint32_t damaged = 0;
    for (uint32_t slot = 0; slot < set.count; slot++) {
        const cairn_store_status status = bodies_read(&set, slot);
        if (status == CAIRN_STORE_OK) continue;
        EXPECT_EQ(status, CAIRN_STORE_DAMAGED);
        const cairn_store_status discarded = bodies_discard(&set, slot);
        EXPECT(discarded == CAIRN_STORE_OK || discarded == CAIRN_STORE_DAMAGED);
        damaged++;
    }
    return damaged;
}

// bodies_read fails the case if damage goes unreported.
TEST(faults, damage_is_reported_and_costs_one_body) {
    uint32_t reported = 0;
    for (uint32_t address = 0; address < 4 * 256; address += 3) {
        test_note("address", address);
        make_subject();
        nor.bytes[address] ^= (uint8_t)(1u << address / 3 % 8);
        const uint32_t damaged = discard_damaged_bodies();
        EXPECT_LE(damaged, 1);
        reported += damaged;
        for (unsigned step = 0; step < 4; step++) bodies_step(&set);
        bodies_verify(&set);
    }
    EXPECT(reported > 550 / 3);
}
