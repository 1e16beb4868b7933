// Laying a heap or a region out in memory:
//
//   | control data, unless it is static | GUARD | blocks ... | GUARD |
#ifndef CAIRN_CORE_LAYOUT_H
#define CAIRN_CORE_LAYOUT_H

#include "core.h"

// Cutting from the run adds a size to an address before it compares, so the top of the address
// space is out of bounds too.
STEP cairn_status vet_memory(const void *memory, size_t size) {
    if (!memory) return CAIRN_ERROR_NULL;
    if (size < CAIRN_REGION_MIN) return CAIRN_ERROR_TOO_SMALL;
    if (size > CAIRN_REGION_MAX) return CAIRN_ERROR_TOO_LARGE;
    return (uintptr_t)memory > UINTPTR_MAX - CAIRN_REGION_MIN - size ? CAIRN_ERROR_WRAPS : CAIRN_OK;
}

// Makes one claimed block of the memory that `r` names, after `reserved` bytes of control data.
STEP void region_open(region *r, size_t reserved) {
    const uintptr_t low = (uintptr_t)r->memory, mask = CAIRN_ALIGNMENT - 1;
    block *const first = block_of((void *)((low + mask + reserved + CAIRN_ALIGNMENT) & ~mask));
    block *const end = block_of((void *)((low + r->size) & ~mask));
    *block_footer_before(first) = GUARD;
    first->header = header_make(block_distance(first, end), STATE_CLAIMED);
    end->header = GUARD;
    if (DEFERRING) r->index.merge_freed = cairn_core_merge;
    r->first = first;
    r->end = end;
    r->seal = region_seal(r);
}

// `heap` is all zeros.
STEP void heap_open(cairn_heap *heap, void *memory, size_t size, size_t reserved, lock_t lock) {
    region *const home = &heap->home;
    home->memory = memory;
    home->size = size;
    home->attributes = CAIRN_REGION_DMA | CAIRN_REGION_SPILL;
    region_open(home, reserved);
    const span_t capacity = block_distance(home->first, home->end);
    heap->window = (uintptr_t)block_payload(home->first);
    heap->window_span = capacity;
    if (DEFERRING) {
        heap->ledger = LEDGER_BIAS_EASY;
        heap->reserve = block_minus(home->end, capacity / 4);
    } else if (SHORTCUTS) {
        heap->bare = !heap->oom_hook;
    }
    cairn_core_merge(home->first, &home->index, lock);
}

#endif
