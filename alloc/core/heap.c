// Laying a heap or a region out in memory:
//
//   | control data, unless it is static | GUARD | blocks ... | GUARD |
#include "core.h"

// Cutting from the run adds a size to an address before it compares, so the top of the address
// space is out of bounds too.
cairn_status cairn_core_vet(const void *memory, size_t size) {
    if (!memory) return CAIRN_ERROR_NULL;
    if (size < CAIRN_REGION_MIN) return CAIRN_ERROR_TOO_SMALL;
    if (size > CAIRN_REGION_MAX) return CAIRN_ERROR_TOO_LARGE;
    const uintptr_t reach = (uintptr_t)memory + size + CAIRN_REGION_MIN;
    return reach < (uintptr_t)memory ? CAIRN_ERROR_WRAPS : CAIRN_OK;
}

// Makes one free block of the memory that `r` names, after `reserved` bytes of control data.
RARE void cairn_core_region_open(region *r, size_t reserved, lock_t lock) {
    const uintptr_t low = (uintptr_t)r->memory, mask = CAIRN_ALIGNMENT - 1;
    block *const first = block_of((void *)((low + mask + reserved + CAIRN_ALIGNMENT) & ~mask));
    block *const end = block_of((void *)((low + r->size) & ~mask));
    *block_footer_before(first) = GUARD;
    first->header = header_make(block_distance(first, end), STATE_CLAIMED);
    end->header = GUARD;
    r->first = first;
    r->end = end;
    r->seal = region_seal(r);
    cairn_core_merge(first, &r->index, lock);
}

// `heap` is all zeros.
RARE void cairn_core_heap_open(cairn_heap *heap, void *memory, size_t size, size_t reserved) {
    region *const home = &heap->home;
    home->memory = memory;
    home->size = size;
    home->attributes = CAIRN_REGION_DMA | CAIRN_REGION_SPILL;
    cairn_core_region_open(home, reserved, cairn_port_lock());
    const span_t capacity = block_distance(home->first, home->end);
    heap->window = (uintptr_t)block_payload(home->first);
    heap->window_span = capacity;
    if (DEFERRING) {
        heap->ledger = LEDGER_BIAS_OPEN;
        heap->reserve = block_minus(home->end, capacity / 4);
    }
}

cairn_status cairn_heap_init(cairn_heap **heap, void *memory, size_t size) {
    const cairn_status status = cairn_core_vet(memory, size);
    *heap = NULL;
    if (status != CAIRN_OK) return status;
    heap_storage *const storage = control_address(memory);
    const size_t reserved = control_size(sizeof *storage, size);
    __builtin_memset(storage, 0, reserved);
    cairn_core_heap_open(&storage->heap, memory, size, reserved);
    *heap = &storage->heap;
    return CAIRN_OK;
}
