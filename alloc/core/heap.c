// Laying a heap or a region out in memory:
//
//   | control data, unless it is static | GUARD | blocks ... | GUARD |
#include "core.h"

_Static_assert(sizeof(cairn_heap) + 512 + 5 * CAIRN_ALIGNMENT <= CAIRN_REGION_MIN,
               "the smallest heap serves 512 bytes");

cairn_status cairn_core_vet(const void *memory, size_t size) {
    if (!memory) return CAIRN_ERROR_NULL;
    if (size < CAIRN_REGION_MIN) return CAIRN_ERROR_TOO_SMALL;
    if (size > CAIRN_REGION_MAX) return CAIRN_ERROR_TOO_LARGE;
    return (uintptr_t)memory + size < size ? CAIRN_ERROR_WRAPS : CAIRN_OK;
}

// `r` is all zeros. The first `reserved` bytes from control_address(memory) are left alone.
RARE void cairn_core_region_open(region *r, void *memory, size_t size, size_t reserved,
                                 unsigned attributes) {
    r->attributes = attributes;
    r->memory = memory;
    r->size = size;
    r->first = region_first_block(memory, reserved);
    r->end = region_end_guard(memory, size);
    r->seal = region_seal(r);
    *block_footer_before(r->first) = GUARD;
    r->first->header = block_distance(r->first, r->end);
    r->end->header = GUARD;
    cairn_core_merge(r->first, r, cairn_port_lock(), r->first->header);
}

RARE void cairn_core_heap_open(cairn_heap *heap, void *memory, size_t size, size_t reserved) {
    region *const home = &heap->home;
    cairn_core_region_open(home, memory, size, reserved, CAIRN_REGION_DMA);
    const span_t capacity = block_distance(home->first, home->end);
    heap->ledger = LEDGER_BIAS_OPEN;
    heap->window = (uintptr_t)block_payload(home->first);
    heap->window_units = capacity / SPAN_UNIT;
    if (DEFERRING) heap->reserve = block_minus(home->end, capacity / 4);
}

cairn_status cairn_heap_init(cairn_heap **heap, void *memory, size_t size) {
    const cairn_status status = cairn_core_vet(memory, size);
    *heap = NULL;
    if (status != CAIRN_OK) return status;
    *heap = control_address(memory);
    __builtin_memset(*heap, 0, sizeof **heap);
    cairn_core_heap_open(*heap, memory, size, sizeof **heap);
    return CAIRN_OK;
}
