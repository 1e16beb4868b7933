// Seeded random calls, against a model of what each record holds.
#include "fixture.h"

enum { ENTRIES = 24, LARGEST = 200 };

typedef struct entry {
    cairn_record record;
    size_t size;
    unsigned tag;
    void *held; // while a pin lasts over several steps
} entry;

static entry entries[ENTRIES];
static rng chance;
static unsigned held_count, refusals;
static bool has_store, faulty;

static size_t rounded(size_t size) { return (size + 7) / 8 * 8; }

// Whether the call succeeded. It may fail only for a reason that the model knows of.
static bool succeeded(cairn_record_status status, bool had_room) {
    if (status == CAIRN_RECORD_OK) return true;
    refusals++;
    if (faulty && (status == CAIRN_RECORD_STORE_IO || status == CAIRN_RECORD_STORE_FULL))
        return false;
    FAILS(status, NO_MEMORY);
    EXPECT(held_count != 0 || (!had_room && !has_store));
    return false;
}

// For a resident record whose first `kept` bytes hold its pattern, and the rest zeros.
static void rewrite(entry *self, size_t kept) {
    char *const body = pin(self->record, CAIRN_WRITE);
    EXPECT(pattern_holds(body, kept, self->tag));
    EXPECT(bytes_all_equal(body + kept, self->size - kept, 0));
    pattern_fill(body, self->size, self->tag = rng_below(&chance, 256));
    unpin(self->record);
}

static void create(entry *self) {
    self->size = rng_below(&chance, LARGEST);
    const size_t needed = rounded(self->size) + (stats().idle_heads != 0 ? 8 : 16);
    const bool had_room = stats().free >= needed;
    if (succeeded(cairn_record_create(&space, self->size, &self->record), had_room))
        rewrite(self, 0);
}

static void resize(entry *self) {
    const size_t size = rng_below(&chance, LARGEST), kept = smaller_of(size, self->size);
    const bool had_room = stats().free + rounded(self->size) >= rounded(size);
    if (size == self->size) return;
    if (!succeeded(cairn_record_resize(&space, self->record, size), had_room)) return;
    self->size = size;
    rewrite(self, kept);
}

static void let_go(entry *self) {
    EXPECT(pattern_holds(self->held, self->size, self->tag));
    unpin(self->record);
    self->held = NULL;
    held_count--;
}

static void visit(entry *self, bool may_hold) {
    if (!succeeded(cairn_record_pin(&space, self->record, CAIRN_READ, &self->held), true)) return;
    held_count++;
    if (rng_one_in(&chance, 2)) rewrite(self, self->size);
    if (!may_hold) let_go(self);
}

static void destroy(entry *self) {
    if (succeeded(cairn_record_destroy(&space, self->record), true)) self->record = CAIRN_NO_RECORD;
}

static void step(bool may_hold) {
    entry *const self = &entries[rng_below(&chance, ENTRIES)];
    const uint32_t choice = rng_below(&chance, 8);
    bool done;
    if (self->held)
        let_go(self);
    else if (choice == 0)
        OK(cairn_records_compact(&space, rng_below(&chance, 400), &done));
    else if (self->record == CAIRN_NO_RECORD)
        create(self);
    else if (choice <= 2)
        destroy(self);
    else if (choice <= 4)
        resize(self);
    else
        visit(self, may_hold && held_count < 3);
}

static void play(uint32_t seed, bool with_store, bool with_faults) {
    test_note("seed", seed);
    chance = rng_seeded(seed);
    has_store = with_store;
    faulty = with_faults;
    refusals = 0;
    memset(entries, 0, sizeof entries);
    if (has_store)
        paged_space_new(800, 0, 12);
    else
        space_new(1600, 0);
    for (unsigned i = 0; i < 2000; i++) {
        test_note("step", i);
        if (faulty && flash.fail_in == 0) flash.fail_in = 1 + rng_below(&chance, 200);
        step(i / 250 % 2 == 1);
        OK(cairn_records_check(&space));
    }
    flash.fail_in = 0;
    for (entry *self = entries; self < entries + ENTRIES; self++)
        if (self->held) let_go(self);
    for (entry *self = entries; self < entries + ENTRIES; self++) {
        if (self->record == CAIRN_NO_RECORD) continue;
        expect_pattern(self->record, self->size, self->tag);
        OK(cairn_record_destroy(&space, self->record));
    }
    expect_empty();
}

TEST(random, a_request_succeeds_whenever_its_bytes_are_free) {
    for (uint32_t seed = 1; seed <= 5 * platform_effort; seed++) {
        play(seed, false, false);
        EXPECT_LE(20, refusals);
    }
}

TEST(random, with_a_store) {
    for (uint32_t seed = 1; seed <= 5 * platform_effort; seed++) {
        play(seed, true, false);
        EXPECT_LE(200, stats().page_ins);
    }
}

TEST(random, with_a_store_that_fails) {
    for (uint32_t seed = 1; seed <= 5 * platform_effort; seed++) {
        play(seed, true, true);
        EXPECT_LE(20, refusals);
    }
}
