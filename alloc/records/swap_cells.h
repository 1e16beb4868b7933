// The cells of a swap space: which are free, and where in the store each one is.
//
// Cells are numbered through logical blocks, each of which has a home in one block of the store.
// The store's one other block is the spare. Reclaiming a logical block copies its live cells to the
// same offsets in the erased spare, and the two trade homes. So no cell ever changes its number.
//
//   live    a bit for every cell: it is part of a body
//   open    the logical block that was reclaimed last, and the only one that is programmed
//   blank   a bit for each cell of that block: not programmed since the erase, and so not live
//   homes   one for each logical block, then the spare's, at the index `spare`
#ifndef CAIRN_RECORDS_SWAP_CELLS_H
#define CAIRN_RECORDS_SWAP_CELLS_H

#include <cairn/swap.h>

#define CELL CAIRN_SWAP_CELL
#define RUN_CELLS_MAX 2048u // so that a run's length in bytes fits 16 bits

_Static_assert(CELL % CAIRN_STORE_UNIT_MAX == 0, "a cell is whole program units of any store");

typedef struct cairn_swap_home {
    uint16_t block;  // of the store
    uint16_t erases; // of that block; wraps, so only differences count
} swap_home;

// Neighbouring cells of one logical block.
typedef struct cell_run {
    uint32_t first, count;
} cell_run;

static inline bool bit_is_set(const uint8_t *bits, uint32_t index) {
    return bits[index / 8] >> index % 8 & 1;
}

static inline uint32_t cell_total(const cairn_swap *swap) { return swap->stats.capacity / CELL; }

static inline uint32_t home_address(const cairn_swap *swap, uint32_t block, uint32_t index) {
    return (swap->homes[block].block * swap->block_cells + index) * CELL;
}

static inline uint32_t cell_address(const cairn_swap *swap, uint32_t cell) {
    return home_address(swap, cell / swap->block_cells, cell % swap->block_cells);
}

// The bytes of a body that `count` cells hold, and the cells that `size` such bytes need.
static inline uint32_t run_room(uint32_t count) { return count * CELL - CAIRN_SWAP_HEADER; }
static inline uint32_t run_cells(uint32_t size) {
    return (size + CAIRN_SWAP_HEADER + CELL - 1) / CELL;
}

static inline cairn_store_status swap_program(cairn_swap *swap, uint32_t address, const void *data,
                                              uint32_t size) {
    swap->stats.programmed += size;
    return cairn_store_program(swap->store, address, data, size);
}

// Whether the runs that cairn_swap_cells_take would hand out can hold a body of `size` bytes.
bool cairn_swap_cells_suffice(const cairn_swap *swap, size_t size);

// Makes a run of blank cells live: enough for `size` bytes, or fewer. Some cell must be free.
cairn_store_status cairn_swap_cells_take(cairn_swap *swap, size_t size, cell_run *run);

// False as well for a run that leaves its block, or the swap space.
bool cairn_swap_cells_are_live(const cairn_swap *swap, cell_run run);
void cairn_swap_cells_free(cairn_swap *swap, cell_run run);

// Opens another block, which may turn out to have no blank cell. A failure moves nothing.
cairn_store_status cairn_swap_reclaim(cairn_swap *swap);

#endif
