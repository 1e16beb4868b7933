#include "arena.h"
#include "bodies.h"
#include "platform.h"
#include "test.h"

static nor_store nor;
static bodies set;

static cairn_store_status init_with(uint32_t block_size, uint32_t block_count, size_t size) {
    uint8_t memory[CAIRN_SWAP_MEMORY(256, 2)];
    cairn_store store = {NULL, {4, block_size, block_count}};
    cairn_swap swap;
    return cairn_swap_init(&swap, &store, memory, size);
}

TEST(swap, refuses_what_it_cannot_use) {
    EXPECT_OK(init_with(256, 2, CAIRN_SWAP_MEMORY(256, 2)));
    EXPECT_EQ(init_with(256, 2, CAIRN_SWAP_MEMORY(256, 2) - 1), CAIRN_STORE_INVALID);
    EXPECT_EQ(init_with(256, 1, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(init_with(0, 2, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(init_with(384, 2, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(init_with(256, 65537, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(init_with(MIB, 513, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_swap_init(&set.swap, NULL, &nor, sizeof nor), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_swap_init(&set.swap, new_nor(&nor, 4, 256, 2), NULL, 99), CAIRN_STORE_INVALID);
}

TEST(swap, keeps_every_size_up_to_the_whole_store) {
    const uint32_t largest = 3 * (256 - CAIRN_SWAP_HEADER);
    for (uint32_t size = 0; size <= largest; size += size < 100 ? 1 : 8) {
        test_note("size", size);
        bodies_init(&set, new_nor(&nor, 32, 256, 4), 1, largest + 1);
        EXPECT_EQ(bodies_write(&set, 0, largest + 1), CAIRN_STORE_FULL);
        EXPECT_OK(bodies_write(&set, 0, size));
        bodies_finish(&set);
        arena_release();
    }
}

TEST(swap, keeps_a_body_longer_than_a_run) {
    bodies_init(&set, new_nor(&nor, 8, 128 * KIB, 3), 1, 200000);
    EXPECT_OK(bodies_write(&set, 0, 200000));
    bodies_finish(&set);
}

TEST(swap, refuses_bad_tickets_and_sizes) {
    bodies_init(&set, new_nor(&nor, 4, 256, 3), 1, 101);
    cairn_swap *const swap = &set.swap;
    cairn_ticket empty;
    EXPECT_EQ(cairn_swap_write(swap, set.buffer, SIZE_MAX, &empty), CAIRN_STORE_FULL);
    EXPECT_OK(cairn_swap_write(swap, NULL, 0, &empty));
    EXPECT_OK(cairn_swap_read(swap, empty, NULL, 0));
    EXPECT_OK(bodies_write(&set, 0, 100));
    EXPECT_OK(cairn_swap_discard(swap, empty));

    const cairn_ticket ticket = set.slots[0].ticket;
    EXPECT_EQ(cairn_swap_read(swap, ticket, set.buffer, 99), CAIRN_STORE_DAMAGED);
    EXPECT_EQ(cairn_swap_read(swap, ticket, set.buffer, 101), CAIRN_STORE_DAMAGED);
    EXPECT_EQ(cairn_swap_discard(swap, ticket + 1), CAIRN_STORE_DAMAGED);
    EXPECT_EQ(cairn_swap_read(swap, CAIRN_NO_TICKET, NULL, 0), CAIRN_STORE_INVALID);
    const cairn_ticket bad[] = {empty, 17, UINT32_MAX};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        EXPECT_EQ(cairn_swap_read(swap, bad[i], NULL, 0), CAIRN_STORE_INVALID);
        EXPECT_EQ(cairn_swap_discard(swap, bad[i]), CAIRN_STORE_INVALID);
    }
    bodies_finish(&set);
}

TEST(swap, a_full_store_takes_a_body_again_after_a_discard) {
    bodies_init(&set, new_nor(&nor, 4, 256, 2), 9, 20);
    for (uint32_t slot = 0; slot < 8; slot++) EXPECT_OK(bodies_write(&set, slot, 20));
    EXPECT_EQ(bodies_write(&set, 8, 0), CAIRN_STORE_FULL);
    EXPECT_OK(bodies_discard(&set, 3));
    EXPECT_OK(bodies_write(&set, 8, 20));
    EXPECT_EQ(set.swap.stats.writes, 9);
    EXPECT_EQ(set.swap.stats.erases, nor.erases);
    EXPECT_EQ(set.swap.stats.programmed, 16 * CAIRN_SWAP_CELL);
    bodies_finish(&set);
}

TEST(swap, random_use_near_full_with_every_program_unit) {
    for (uint32_t unit = 1; unit <= CAIRN_STORE_UNIT_MAX; unit *= 2) {
        test_note("unit", unit);
        bodies_init(&set, new_nor(&nor, unit, 256, 6), 8, 300);
        set.random.state += unit;
        for (unsigned step = 0; step < 200 * platform_effort; step++) bodies_step(&set);
        EXPECT(set.swap.stats.writes < set.tags);
        bodies_finish(&set);
        arena_release();
    }
}

// Each body holds the only copy of the ticket before it, as the segments of a stack do.
TEST(swap, tickets_inside_bodies_survive_reclamation) {
    bodies_init(&set, new_nor(&nor, 4, 256, 6), 3, 100);
    cairn_ticket newest = CAIRN_NO_TICKET;
    for (uint32_t depth = 0; depth < 20; depth++) {
        const uint32_t link[2] = {newest, depth};
        EXPECT_OK(cairn_swap_write(&set.swap, link, sizeof link, &newest));
        for (unsigned step = 0; step < 20; step++) bodies_step(&set);
    }
    for (uint32_t depth = 20; depth-- > 0;) {
        uint32_t link[2];
        EXPECT_OK(cairn_swap_read(&set.swap, newest, link, sizeof link));
        EXPECT_OK(cairn_swap_discard(&set.swap, newest));
        EXPECT_EQ(link[1], depth);
        newest = link[0];
    }
    bodies_finish(&set);
}
