// An interrupt at every step of the calls that move and page bodies.
#include "fixture.h"

enum { COUNT = 4, SIZE = 24 };
static cairn_record records[COUNT];
static uint8_t counts[COUNT];
static void *held;
static bool interrupted;
static unsigned turned_away;

// Counts in each body that it can reach, and leaves the last one pinned.
static void count_in_bodies(void) {
    interrupted = true;
    for (unsigned i = 1; i < COUNT; i++) {
        void *body;
        const cairn_record_status status = cairn_record_pin(&space, records[i], CAIRN_WRITE, &body);
        if (status != CAIRN_RECORD_OK) {
            FAILS(status, BUSY);
            turned_away++;
            continue;
        }
        counts[i] = ++((uint8_t *)body)[SIZE - 1];
        if (i == COUNT - 1)
            held = body;
        else
            unpin(records[i]);
    }
}

static void set_stage(void) {
    paged_space_new(COUNT * (SIZE + CAIRN_RECORD_OVERHEAD), COUNT, 2);
    for (unsigned i = 0; i < COUNT; i++) {
        OK(cairn_record_create(&space, SIZE, &records[i]));
        counts[i] = 0;
    }
    OK(cairn_record_destroy(&space, records[0]));
    held = NULL;
    interrupted = false;
}

static void expect_counts(void) {
    if (held) {
        EXPECT_EQ(pin(records[COUNT - 1], CAIRN_READ), held);
        unpin(records[COUNT - 1]);
        unpin(records[COUNT - 1]);
    }
    for (unsigned i = 1; i < COUNT; i++) {
        EXPECT_EQ(((uint8_t *)pin(records[i], CAIRN_READ))[SIZE - 1], counts[i]);
        unpin(records[i]);
    }
    OK(cairn_records_check(&space));
}

static void sweep(void (*call)(void)) {
    turned_away = 0;
    uint32_t delay = 0;
    do {
        test_note("delay", delay);
        set_stage();
        platform_interrupt_after(delay, count_in_bodies);
        call();
        platform_interrupt_cancel();
        expect_counts();
        delay++;
    } while (interrupted);
    // So interrupts were enabled while a body was on the move.
    EXPECT(turned_away != 0);
}

static void compact(void) {
    bool done;
    OK(cairn_records_compact(&space, SIZE_MAX, &done));
}

static void grow(void) {
    const cairn_record_status status = cairn_record_resize(&space, records[1], SIZE + 16);
    EXPECT(status == CAIRN_RECORD_OK || held);
}

static void page_out(void) {
    const cairn_record_status status = cairn_record_create(&space, 2 * SIZE, &records[0]);
    EXPECT(status == CAIRN_RECORD_OK || held);
}

TEST(interrupts, during_compaction) { sweep(compact); }
TEST(interrupts, during_growth) { sweep(grow); }
TEST(interrupts, during_paging) { sweep(page_out); }

static void make_long_calls(void) {
    bool done;
    FAILS(cairn_record_create(&space, 8, &records[0]), BUSY);
    FAILS(cairn_record_destroy(&space, records[1]), BUSY);
    FAILS(cairn_records_compact(&space, 8, &done), BUSY);
    interrupted = true;
}

TEST(interrupts, a_handler_cannot_have_the_space) {
    set_stage();
    platform_interrupt(make_long_calls);
    EXPECT(interrupted);
}

TEST(interrupts, a_critical_section_stays_one) {
    set_stage();
    platform_set_masked(true);
    expect_pattern(patterned(SIZE, 1), SIZE, 1);
    EXPECT(platform_is_masked());
    platform_set_masked(false);
}
