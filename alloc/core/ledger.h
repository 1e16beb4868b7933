// The one word that every allocation and free updates:
//
//    31                       8 7                      0
//   | peak minus used, as a span | bias + cached blocks |
//
// So a new peak shows as a borrow, and the header of a block in use is exactly the amount to add
// when the block is cached. The bias makes bit 7 mean that the cache is full; a strained heap
// raises the bias, and so caches fewer blocks. All of this needs the lock.
#ifndef CAIRN_CORE_LEDGER_H
#define CAIRN_CORE_LEDGER_H

#include "state.h"

enum {
    LEDGER_COUNT = STATE_MASK,
    LEDGER_FULL = 0x80,
    LEDGER_BIAS_EASY = DEFERRING ? LEDGER_FULL - CACHE_BLOCKS : 0,
    LEDGER_BIAS_STRAINED = LEDGER_FULL - CACHE_BLOCKS_STRAINED,
    LEDGER_ONE_CACHED = STATE_USED,
};

_Static_assert(LEDGER_BIAS_STRAINED + CACHE_BLOCKS <= LEDGER_COUNT,
               "strain never overflows the count");

// `amount` is laid out as a header: a span, and the number of blocks that leave the cache.
STEP void ledger_debit(cairn_heap *heap, uint32_t amount) {
    uint32_t ledger = 0;
    if (UNLIKELY(subtract_borrows(heap->ledger, amount, &ledger))) {
        heap->peak -= (span_t)((int32_t)ledger >> STATE_BITS);
        ledger &= LEDGER_COUNT;
    }
    heap->ledger = ledger;
}

STEP void ledger_credit(cairn_heap *heap, span_t span) { heap->ledger += header_make(span, 0); }
STEP span_t ledger_used(const cairn_heap *heap) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): it thinks that &heap->home may be null
    return heap->peak - (heap->ledger >> STATE_BITS);
}

// These two also count for the region, as every path but the first region's quick ones must.
STEP void ledger_charge(cairn_heap *heap, region *r, span_t span) {
    r->taken += span;
    ledger_debit(heap, header_make(span, 0));
}

STEP void ledger_refund(cairn_heap *heap, region *r, span_t span) {
    r->taken -= span;
    ledger_credit(heap, span);
}

STEP uint32_t ledger_cached(const cairn_heap *heap) {
    return (heap->ledger & LEDGER_COUNT) - (heap->strain ? LEDGER_BIAS_STRAINED : LEDGER_BIAS_EASY);
}

STEP bool ledger_cache_is_full(const cairn_heap *heap) { return heap->ledger & LEDGER_FULL; }

STEP void ledger_raise_strain(cairn_heap *heap, uint32_t strain) {
    if (strain <= heap->strain) return;
    if (!heap->strain) heap->ledger += LEDGER_BIAS_STRAINED - LEDGER_BIAS_EASY;
    heap->strain = strain;
}

STEP void ledger_ease_strain(cairn_heap *heap) {
    if (DEFERRING && UNLIKELY(heap->strain) && --heap->strain == 0)
        heap->ledger -= LEDGER_BIAS_STRAINED - LEDGER_BIAS_EASY;
}

// Puts a block that was cut from free space in plain use.
STEP void mark_used(cairn_heap *heap, block *b, span_t span) {
    uint32_t amount = header_make(span, 0);
    b->header = amount + STATE_USED;
    IN_ORDER();
    ledger_debit(heap, amount);
}

STEP void *hand_out(cairn_heap *heap, block *b, span_t span, lock_t lock) {
    mark_used(heap, b, span);
    unlock(lock);
    return block_payload(b);
}

#endif
