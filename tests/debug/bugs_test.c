// Each mistake gives one report, of the right kind and with the right sites.
#include "fixture.h"

enum { GUARD = 8, FRONT = 32, CALLS = 3 };

static void misuse(unsigned call, void *pointer) {
    test_note("call", call);
    if (call == 0) cairn_debug_free(&debug, again, pointer);
    if (call == 1) EXPECT(!cairn_debug_resize(&debug, again, pointer, 50));
    if (call == 2) EXPECT_EQ(cairn_debug_usable_size(&debug, again, pointer), 0);
}

static cairn_debug_report expect_refused(void *pointer, cairn_bug kind) {
    cairn_debug_report report;
    for (unsigned call = 0; call < CALLS; call++) {
        misuse(call, pointer);
        report = take_report(kind, pointer);
        expect_site(report.found, again);
    }
    EXPECT(!cairn_debug_find(pointer, NULL) && !cairn_debug_set_owner(pointer, "nobody"));
    return report;
}

TEST(bugs, double_free) {
    cairn_allocator *const heap = fixture_open();
    void *const block = cairn_debug_alloc(&debug, born, 24);
    cairn_debug_free(&debug, died, block);
    for (unsigned later = 0; later < QUARANTINE; later++) {
        const cairn_debug_report report = expect_refused(block, CAIRN_BUG_DOUBLE_FREE);
        expect_block(&report, block, 24, born);
        EXPECT(report.block.is_freed);
        expect_site(report.block.freed, died);
        cairn_free(heap, cairn_alloc(heap, 24));
    }
    expect_refused(block, CAIRN_BUG_FOREIGN);
    fixture_close();
}

TEST(bugs, wild_pointers_are_not_read) {
    cairn_allocator *const heap = fixture_open();
    void *const live = cairn_alloc(heap, 8), *const parents = cairn_alloc(heap->parent, 8);
    uint64_t local = 0;
    void *const strangers[] = {&local, parents, (void *)1, (void *)8, (void *)0xfffffff8u};
    for (size_t i = 0; i < COUNT_OF(strangers); i++)
        EXPECT(!expect_refused(strangers[i], CAIRN_BUG_FOREIGN).block.address);
    rng random = rng_seeded(1);
    for (unsigned i = 0; i < 100; i++)
        expect_refused((void *)(0x90000000u + rng_below(&random, 1u << 28)), CAIRN_BUG_FOREIGN);
    cairn_free(heap, live);
    cairn_free(heap->parent, parents);
    fixture_close();
}

TEST(bugs, interior_pointer) {
    cairn_allocator *const heap = fixture_open();
    void *const before = cairn_alloc(heap, 8);
    uint8_t *const block = cairn_debug_alloc(&debug, born, 300);
    for (unsigned freed = 0; freed < 2; freed++) {
        for (ptrdiff_t offset = -FRONT; offset < 300 + GUARD; offset++) {
            if (offset == 0) continue;
            const cairn_debug_report report = expect_refused(block + offset, CAIRN_BUG_INTERIOR);
            expect_block(&report, block, 300, born);
            EXPECT_EQ(cairn_debug_offset(&report), offset);
            EXPECT_EQ(report.block.is_freed, freed);
        }
        cairn_debug_free(&debug, died, freed ? before : block);
    }
    fixture_close();
}

// Each way in which a block's guards come to be looked at. All but the check end its life.
static void uncover(unsigned way, void *block, size_t size) {
    if (way == 0) EXPECT_EQ(cairn_debug_check(&debug), 1);
    if (way == 1) cairn_debug_free(&debug, died, block);
    if (way > 1)
        cairn_debug_free(&debug, died,
                         cairn_debug_resize(&debug, died, block, way == 2 ? 1 : size + 9));
}

static void damage_guard(size_t size, ptrdiff_t offset, unsigned way) {
    uint8_t *const block = cairn_debug_alloc_aligned(&debug, born, 8u << size % 5, size);
    block[offset] ^= 1;
    uncover(way, block, size);
    const cairn_debug_report report =
        take_report(offset < 0 ? CAIRN_BUG_UNDERRUN : CAIRN_BUG_OVERRUN, block + offset);
    expect_block(&report, block, size, born);
    EXPECT(!report.block.is_freed);
    if (way != 0) return;
    block[offset] ^= 1;
    cairn_debug_free(&debug, died, block);
}

TEST(bugs, each_guard_byte) {
    fixture_open();
    for (size_t size = 0; size <= 17; size++) {
        test_note("size", size);
        for (unsigned i = 0; i < 4 * GUARD; i++) {
            damage_guard(size, -1 - (ptrdiff_t)(i % GUARD), i / GUARD);
            damage_guard(size, (ptrdiff_t)(size + i % GUARD), i / GUARD);
        }
    }
    fixture_close();
}

TEST(bugs, overrun_after_shrinking) {
    fixture_open();
    uint8_t *const block = cairn_debug_alloc(&debug, born, 40);
    EXPECT_EQ(cairn_debug_resize(&debug, again, block, 39), block);
    block[39] = 0;
    cairn_debug_free(&debug, died, block);
    const cairn_debug_report report = take_report(CAIRN_BUG_OVERRUN, block + 39);
    expect_block(&report, block, 39, again);
    fixture_close();
}

TEST(bugs, each_freed_byte) {
    enum { SIZE = 131 };
    cairn_allocator *const heap = fixture_open();
    for (ptrdiff_t offset = -GUARD; offset < SIZE + GUARD; offset++) {
        uint8_t *const block = cairn_debug_alloc(&debug, born, SIZE);
        cairn_debug_free(&debug, died, block);
        block[offset] = 0;
        EXPECT_EQ(cairn_debug_check(&debug), 1);
        for (unsigned later = 0; later < QUARANTINE; later++)
            cairn_free(heap, cairn_alloc(heap, 1));
        for (unsigned times = 0; times < 2; times++) {
            const cairn_debug_report report =
                take_report(CAIRN_BUG_WRITE_AFTER_FREE, block + offset);
            expect_block(&report, block, SIZE, born);
            expect_site(report.block.freed, died);
        }
    }
    fixture_close();
}

TEST(bugs, write_through_a_pointer_from_before_a_resize) {
    fixture_open();
    uint8_t *const old = cairn_debug_alloc(&debug, born, 8);
    void *const grown = cairn_debug_resize(&debug, again, old, 9);
    old[3] = 0;
    cairn_debug_flush(&debug);
    expect_site(take_report(CAIRN_BUG_WRITE_AFTER_FREE, old + 3).block.freed, again);
    cairn_debug_free(&debug, died, grown);
    fixture_close();
}

TEST(bugs, each_header_bit) {
    fixture_open();
    uint8_t *const block = cairn_debug_alloc(&debug, born, 8);
    for (unsigned bit = 0; bit < (FRONT - GUARD) * 8; bit++) {
        uint8_t *const byte = block - FRONT + bit / 8;
        *byte ^= (uint8_t)(1u << bit % 8);
        EXPECT(!expect_refused(block, CAIRN_BUG_HEADER).block.allocated.where);
        EXPECT_EQ(cairn_debug_check(&debug), 1);
        take_report(CAIRN_BUG_HEADER, block);
        *byte ^= (uint8_t)(1u << bit % 8);
    }
    cairn_debug_free(&debug, died, block);
    fixture_close();
}

static void overrun_into_header(uint8_t *block, size_t size, uint8_t *next) {
    uint8_t saved[64];
    const size_t reach = (size_t)(next - FRONT + 8 - (block + size));
    EXPECT_LE(reach, sizeof saved);
    memcpy(saved, block + size, reach);
    memset(block + size, 'x', reach);
    cairn_debug_free(&debug, died, next);
    cairn_debug_report report = take_report(CAIRN_BUG_OVERRUN, block + size);
    expect_block(&report, block, size, born);
    cairn_debug_free(&debug, died, block);
    report = take_report(CAIRN_BUG_OVERRUN, block + size);
    expect_block(&report, block, size, born);

    // Repairs all but the poison of a block that the free did reach.
    const size_t kept = block[0] == CAIRN_DEBUG_POISON ? GUARD : 0;
    memcpy(block + size + kept, saved + kept, reach - kept);
    if (!kept) cairn_debug_free(&debug, died, block);
}

// Some of the pairs share a chain of the index, and some do not.
TEST(bugs, overrun_into_the_next_header) {
    for (size_t size = 8; size <= 128; size += 8) {
        test_note("size", size);
        cairn_allocator *const heap = fixture_open();
        void *const shift = cairn_alloc(heap, size);
        uint8_t *const block = cairn_debug_alloc(&debug, born, 16);
        uint8_t *const next = cairn_alloc(heap, 16);
        overrun_into_header(block, 16, next);
        cairn_free(heap, next);
        cairn_free(heap, shift);
        fixture_close();
    }
}

TEST(bugs, header_damaged_in_quarantine) {
    fixture_open();
    uint8_t *const block = cairn_debug_alloc(&debug, born, 20);
    cairn_debug_free(&debug, died, block);
    memset(block - FRONT, 0x7f, FRONT);
    expect_refused(block, CAIRN_BUG_HEADER);
    cairn_debug_flush(&debug);
    take_report(CAIRN_BUG_HEADER, block);
    cairn_free(debug.allocator.parent, block - FRONT);
    fixture_close();
}

TEST(bugs, forged_copied_and_replayed_headers) {
    cairn_allocator *const heap = fixture_open();
    uint8_t *const real = cairn_alloc(heap, 8), *const twin = cairn_alloc(heap, 8);
    uint8_t *const host = cairn_alloc(heap, 64);
    uint64_t saved[6];

    memcpy(saved, real - FRONT, sizeof saved);
    expect_refused((uint8_t *)saved + FRONT, CAIRN_BUG_FOREIGN);
    memcpy(host, saved, sizeof saved);
    expect_refused(host + FRONT, CAIRN_BUG_INTERIOR);

    memcpy(host, twin - FRONT, FRONT);
    memcpy(twin - FRONT, saved, FRONT);
    expect_refused(twin, CAIRN_BUG_HEADER);
    memcpy(twin - FRONT, host, FRONT);

    cairn_free(heap, real);
    memcpy(host, real - FRONT, sizeof saved);
    memcpy(real - FRONT, saved, sizeof saved);
    expect_refused(real, CAIRN_BUG_DOUBLE_FREE);
    memcpy(real - FRONT, host, sizeof saved);

    cairn_free(heap, twin);
    cairn_free(heap, host);
    fixture_close();
}

typedef struct holding {
    uint8_t *block;
    size_t size;
} holding;

static void plant_and_expect(rng *random, const holding *it) {
    if (rng_one_in(random, 2)) {
        uint8_t *const inside = it->block + 1 + rng_below(random, it->size);
        EXPECT_EQ(expect_refused(inside, CAIRN_BUG_INTERIOR).block.address, it->block);
        cairn_debug_free(&debug, died, it->block);
        expect_refused(it->block, CAIRN_BUG_DOUBLE_FREE);
    } else {
        uint8_t *const past = it->block + it->size + rng_below(random, GUARD);
        *past = 0;
        cairn_debug_free(&debug, died, it->block);
        EXPECT_EQ(take_report(CAIRN_BUG_OVERRUN, past).block.size, it->size);
    }
}

TEST(bugs, amid_a_random_workload) {
    fixture_open();
    holding slots[12] = {0};
    rng random = rng_seeded(7);
    for (unsigned step = 0; step < 1500 * platform_effort; step++) {
        test_note("step", step);
        holding *const it = &slots[rng_below(&random, COUNT_OF(slots))];
        if (it->block && rng_one_in(&random, 3)) {
            plant_and_expect(&random, it);
            *it = (holding){0};
        } else {
            const size_t size = 1 + rng_below(&random, 60);
            *it = (holding){cairn_debug_resize(&debug, born, it->block, size), size};
            memset(it->block, 0, size);
        }
        EXPECT_EQ(cairn_debug_check(&debug) + reports_waiting(), 0);
    }
    for (size_t i = 0; i < COUNT_OF(slots); i++) cairn_debug_free(&debug, died, slots[i].block);
    fixture_close();
}
