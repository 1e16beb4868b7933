#include "swap_cells.h"

#define BLOCKS_MAX (UINT16_MAX + 1u)
#define STORE_MAX (CELL << CAIRN_TICKET_BITS)

static bool suits(cairn_store_geometry geometry) {
    const uint32_t size = cairn_store_size(geometry);
    return size != 0 && size <= STORE_MAX && geometry.block_size % (8 * CELL) == 0 &&
           geometry.block_count >= 2 && geometry.block_count <= BLOCKS_MAX;
}

cairn_store_status cairn_swap_init(cairn_swap *swap, cairn_store *store, void *memory,
                                   size_t size) {
    if (!store || !memory || !suits(store->geometry)) return CAIRN_STORE_INVALID;
    const uint32_t block_size = store->geometry.block_size, blocks = store->geometry.block_count;
    const size_t needed = CAIRN_SWAP_MEMORY(block_size, blocks);
    if (size < needed) return CAIRN_STORE_INVALID;

    __builtin_memset(memory, 0, needed);
    swap_home *homes = (swap_home *)((char *)memory + (uintptr_t)memory % _Alignof(swap_home));
    for (uint32_t block = 0; block < blocks; block++) homes[block].block = (uint16_t)block;
    uint8_t *blank = (uint8_t *)(homes + blocks);
    *swap = (cairn_swap){
        .stats.capacity = block_size * (blocks - 1),
        .store = store,
        .homes = homes,
        .blank = blank,
        .live = blank + block_size / CELL / 8,
        .block_cells = block_size / CELL,
        .spare = blocks - 1,
    };
    return CAIRN_STORE_OK;
}

static void flip_bits(uint8_t *bits, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) bits[i / 8] ^= (uint8_t)(1u << i % 8);
}

static uint32_t open_cell(const cairn_swap *swap) { return swap->open * swap->block_cells; }

static bool is_blank(const cairn_swap *swap, uint32_t cell) {
    const uint32_t index = cell - open_cell(swap);
    return index < swap->block_cells && bit_is_set(swap->blank, index);
}

static uint32_t cells_left_in_block(const cairn_swap *swap, uint32_t cell) {
    return swap->block_cells - cell % swap->block_cells;
}

// How many free cells from `first` on make one run, stopping once it holds `size` bytes. Blank
// cells are taken before the others are reclaimed, so the two kinds never share a run.
static uint32_t measure_run(const cairn_swap *swap, uint32_t first, size_t size) {
    const uint32_t left = cells_left_in_block(swap, first);
    const uint32_t most = left < RUN_CELLS_MAX ? left : RUN_CELLS_MAX;
    const bool blank = is_blank(swap, first);
    uint32_t count = 1;
    while (count < most && run_room(count) < size && !bit_is_set(swap->live, first + count) &&
           is_blank(swap, first + count) == blank) {
        count++;
    }
    return count;
}

bool cairn_swap_cells_suffice(const cairn_swap *swap, size_t size) {
    const uint32_t free_cells = (swap->stats.capacity - swap->stats.used) / CELL;
    const uint32_t room_if_scattered = free_cells * run_room(1);
    if (size < room_if_scattered) return true;

    for (uint32_t cell = 0; cell < cell_total(swap);) {
        uint32_t count = 1;
        if (!bit_is_set(swap->live, cell)) {
            count = measure_run(swap, cell, size);
            if (run_room(count) >= size) return true;
            size -= run_room(count);
        }
        cell += count;
    }
    return false;
}

static bool find_blank(const cairn_swap *swap, uint32_t *index) {
    for (uint32_t byte = 0; byte < swap->block_cells / 8; byte++) {
        if (swap->blank[byte] == 0) continue;
        *index = byte * 8 + (uint32_t)__builtin_ctz(swap->blank[byte]);
        return true;
    }
    return false;
}

cairn_store_status cairn_swap_cells_take(cairn_swap *swap, size_t size, cell_run *run) {
    uint32_t index;
    while (!find_blank(swap, &index)) {
        const cairn_store_status status = cairn_swap_reclaim(swap);
        if (status != CAIRN_STORE_OK) return status;
    }
    run->first = open_cell(swap) + index;
    run->count = measure_run(swap, run->first, size);
    flip_bits(swap->blank, index, run->count);
    flip_bits(swap->live, run->first, run->count);
    swap->stats.used += run->count * CELL;
    return CAIRN_STORE_OK;
}

bool cairn_swap_cells_are_live(const cairn_swap *swap, cell_run run) {
    if (run.first >= cell_total(swap)) return false;
    if (run.count > cells_left_in_block(swap, run.first)) return false;
    for (uint32_t i = 0; i < run.count; i++) {
        if (!bit_is_set(swap->live, run.first + i)) return false;
    }
    return true;
}

void cairn_swap_cells_free(cairn_swap *swap, cell_run run) {
    flip_bits(swap->live, run.first, run.count);
    swap->stats.used -= run.count * CELL;
}
