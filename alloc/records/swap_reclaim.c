// Chooses a logical block, and moves it into the spare.
#include "swap_cells.h"

// How many erases the spare may be ahead of another block before it takes over that one's data.
// A smaller lead evens the wear sooner, and copies unchanged data more often.
#define WEAR_LEAD 8

static int16_t wear_lead(const cairn_swap *swap, uint32_t block, uint32_t other) {
    return (int16_t)(swap->homes[block].erases - swap->homes[other].erases);
}

static const uint8_t *live_bits(const cairn_swap *swap, uint32_t block) {
    return &swap->live[block * swap->block_cells / 8];
}

static uint32_t count_live(const cairn_swap *swap, uint32_t block) {
    static const uint8_t ones[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    const uint8_t *bits = live_bits(swap, block);
    uint32_t count = 0;
    for (uint32_t i = 0; i < swap->block_cells / 8; i++) {
        count += (uint32_t)ones[bits[i] & 15] + ones[bits[i] >> 4];
    }
    return count;
}

static uint32_t least_worn(const cairn_swap *swap) {
    uint32_t best = 0;
    for (uint32_t block = 1; block < swap->spare; block++) {
        if (wear_lead(swap, block, best) < 0) best = block;
    }
    return best;
}

// Among equals, the least worn.
static uint32_t emptiest(const cairn_swap *swap) {
    uint32_t best = 0, fewest = UINT32_MAX;
    for (uint32_t block = 0; block < swap->spare; block++) {
        const uint32_t live = count_live(swap, block);
        if (live < fewest || (live == fewest && wear_lead(swap, block, best) < 0)) {
            best = block;
            fewest = live;
        }
    }
    return best;
}

// A little-worn home holds data that does not change, which gives a worn spare a rest. That home is
// the next spare, and leads no block, so the choice after it frees space.
static uint32_t choose_block(const cairn_swap *swap) {
    const uint32_t idle = least_worn(swap);
    return wear_lead(swap, swap->spare, idle) >= WEAR_LEAD ? idle : emptiest(swap);
}

static cairn_store_status erase_spare(cairn_swap *swap) {
    swap_home *spare = &swap->homes[swap->spare];
    swap->stats.erases++;
    const cairn_store_status status = cairn_store_erase(swap->store, spare->block);
    if (status == CAIRN_STORE_OK) spare->erases++;
    return status;
}

static cairn_store_status copy_to_spare(cairn_swap *swap, uint32_t block, uint32_t index) {
    uint8_t cell[CELL];
    const cairn_store_status status =
        cairn_store_read(swap->store, home_address(swap, block, index), cell, CELL);
    if (status != CAIRN_STORE_OK) return status;
    return swap_program(swap, home_address(swap, swap->spare, index), cell, CELL);
}

static void open_in_spare(cairn_swap *swap, uint32_t block) {
    const swap_home vacated = swap->homes[block];
    swap->homes[block] = swap->homes[swap->spare];
    swap->homes[swap->spare] = vacated;

    const uint8_t *live = live_bits(swap, block);
    for (uint32_t i = 0; i < swap->block_cells / 8; i++) swap->blank[i] = (uint8_t)~live[i];
    swap->open = block;
}

cairn_store_status cairn_swap_reclaim(cairn_swap *swap) {
    const uint32_t block = choose_block(swap);
    const uint8_t *live = live_bits(swap, block);
    cairn_store_status status = erase_spare(swap);
    for (uint32_t index = 0; index < swap->block_cells && status == CAIRN_STORE_OK; index++) {
        if (bit_is_set(live, index)) status = copy_to_spare(swap, block, index);
    }
    if (status == CAIRN_STORE_OK) open_in_spare(swap, block);
    return status;
}
