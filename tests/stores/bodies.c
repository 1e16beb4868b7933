#include "bodies.h"
#include "arena.h"
#include "bytes.h"
#include "test.h"

#include <string.h>

cairn_store *new_nor(nor_store *nor, uint32_t unit, uint32_t block_size, uint32_t block_count) {
    void *const memory = arena_take(NOR_MEMORY(unit, block_size, block_count));
    return nor_init(nor, (cairn_store_geometry){unit, block_size, block_count}, memory);
}

void bodies_init(bodies *set, cairn_store *store, uint32_t count, uint32_t largest) {
    *set = (bodies){.count = count, .largest = largest, .random = {0x2545f491}};
    set->slots = memset(arena_take(count * sizeof(body)), 0, count * sizeof(body));
    set->buffer = arena_take_at(largest, 8, 1);
    const size_t size = CAIRN_SWAP_MEMORY(store->geometry.block_size, store->geometry.block_count);
    EXPECT_OK(cairn_swap_init(&set->swap, store, arena_take_at(size, 8, 1), size));
}

cairn_store_status bodies_write(bodies *set, uint32_t slot, uint32_t size) {
    body *const it = &set->slots[slot];
    *it = (body){it->ticket, size, ++set->tags};
    pattern_fill(set->buffer, size, it->tag);
    const cairn_store_status status = cairn_swap_write(&set->swap, set->buffer, size, &it->ticket);
    EXPECT_EQ(it->ticket != CAIRN_NO_TICKET, status == CAIRN_STORE_OK);
    return status;
}

cairn_store_status bodies_discard(bodies *set, uint32_t slot) {
    const cairn_store_status status = cairn_swap_discard(&set->swap, set->slots[slot].ticket);
    if (status != CAIRN_STORE_IO) set->slots[slot].ticket = CAIRN_NO_TICKET;
    return status;
}

cairn_store_status bodies_read(bodies *set, uint32_t slot) {
    const body *const it = &set->slots[slot];
    if (it->ticket == CAIRN_NO_TICKET) return CAIRN_STORE_OK;
    memset(set->buffer, 0, it->size);
    const cairn_store_status status =
        cairn_swap_read(&set->swap, it->ticket, set->buffer, it->size);
    if (status == CAIRN_STORE_OK) EXPECT(pattern_holds(set->buffer, it->size, it->tag));
    return status;
}

void bodies_step(bodies *set) {
    const uint32_t slot = rng_below(&set->random, set->count);
    const uint32_t size = rng_below(&set->random, set->largest + 1);
    EXPECT_OK(bodies_read(set, slot));
    EXPECT_OK(bodies_discard(set, slot));

    const cairn_swap_stats before = set->swap.stats;
    const cairn_store_status status = bodies_write(set, slot, size);
    if (status == CAIRN_STORE_OK) return;
    EXPECT_EQ(status, CAIRN_STORE_FULL);
    EXPECT(memcmp(&before, &set->swap.stats, sizeof before) == 0);
    const uint32_t free_cells = (before.capacity - before.used) / CAIRN_SWAP_CELL;
    EXPECT(free_cells == 0 || size > free_cells * (CAIRN_SWAP_CELL - CAIRN_SWAP_HEADER));
}

void bodies_verify(bodies *set) {
    for (uint32_t slot = 0; slot < set->count; slot++) EXPECT_OK(bodies_read(set, slot));
}

void bodies_finish(bodies *set) {
    bodies_verify(set);
    for (uint32_t slot = 0; slot < set->count; slot++) EXPECT_OK(bodies_discard(set, slot));
    EXPECT_EQ(set->swap.stats.used, 0);
}
