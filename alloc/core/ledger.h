// The one word that every allocation and free updates:
//
//    31                   8 7                      0
//   | peak minus used, a span | bias + cached blocks |
//
// So a new peak shows as a borrow, and the header of a block in use, span | 1, is exactly the
// amount to add when the block is cached. The bias makes bit 7 mean that the cache takes no more.
#ifndef CAIRN_CORE_LEDGER_H
#define CAIRN_CORE_LEDGER_H

#include "state.h"

enum {
    LEDGER_COUNT = 0xff,
    LEDGER_FULL = 0x80,
    LEDGER_BIAS_OPEN = LEDGER_FULL - CACHE_BLOCKS,
    LEDGER_ONE_CACHED = STATE_USED,
};

_Static_assert(LEDGER_FULL + CACHE_BLOCKS <= LEDGER_COUNT, "a closed cache still has its count");

INLINE void ledger_debit(cairn_heap *heap, uint32_t amount) {
    uint32_t ledger;
    if (UNLIKELY(__builtin_sub_overflow(heap->ledger, amount, &ledger))) {
        heap->peak -= ledger & ~(uint32_t)LEDGER_COUNT;
        ledger &= LEDGER_COUNT;
    }
    heap->ledger = ledger;
}

INLINE span_t ledger_used(const cairn_heap *heap) {
    return heap->peak - (heap->ledger & ~(uint32_t)LEDGER_COUNT);
}

// A strained heap's cache is closed: its bias alone makes it full.
INLINE uint32_t ledger_cached(const cairn_heap *heap) {
    return (heap->ledger & LEDGER_COUNT) - (heap->strain ? LEDGER_FULL : LEDGER_BIAS_OPEN);
}

INLINE void ledger_set_strain(cairn_heap *heap, uint32_t strain) {
    if (strain && !heap->strain) heap->ledger += CACHE_BLOCKS;
    if (!strain && heap->strain) heap->ledger -= CACHE_BLOCKS;
    heap->strain = (uint8_t)strain;
}

INLINE void ledger_charge(cairn_heap *heap, region *r, span_t span) {
    r->taken += span;
    ledger_debit(heap, span);
}

INLINE void ledger_refund(cairn_heap *heap, region *r, span_t span) {
    r->taken -= span;
    heap->ledger += span;
}

#endif
