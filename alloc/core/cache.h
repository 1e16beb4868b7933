// Small blocks that were freed but not merged: a list per span, for the next request of that span.
// Their neighbours take them for blocks in use. All of this needs the lock.
#ifndef CAIRN_CORE_CACHE_H
#define CAIRN_CORE_CACHE_H

#include "watch.h"

// A list's place, counted down from the heap's control data: -1 is for SPAN_MIN.
typedef int32_t slot_t;

STEP cached **cache_list(cairn_heap *heap, slot_t slot) { return (cached **)(void *)heap + slot; }
STEP slot_t slot_of(span_t span) { return SPAN_MIN - 1 - (slot_t)span; }
STEP span_t slot_span(slot_t slot) { return (span_t)(SPAN_MIN - 1 - slot); }

// One comparison turns away tiny sizes, large sizes, and any size if the lock does not hold.
STEP bool slot_for_size(size_t size, uint32_t held, slot_t *slot) {
    _Static_assert(!DEFERRING || CACHE_SLOTS * CAIRN_ALIGNMENT == 512, "the slots cover 512 sizes");
    const uint32_t below = REQUEST_TINY - (uint32_t)size;
    if (UNLIKELY(!adding_512s_carries(below, held))) return false;
    *slot = (slot_t)below >> 3;
    return true;
}

// `c` is the first of its list.
STEP void cache_take(cairn_heap *heap, cached *c, slot_t slot) {
    *cache_list(heap, slot) = c->next;
    header_t header = header_make(SPAN_MIN - 1, STATE_USED);
    SETTLE(header); // one constant serves twice
    block_set_state(block_of(c), header);
    header -= header_make((span_t)slot, 0);
    ledger_debit(heap, header);
}

// Whether the cache has a list for a block: small, in plain use and not after free space.
STEP bool cache_suits(header_t header) {
    return DEFERRING && header_is_plain_below(header, CACHE_SLOTS);
}

// `ledger` is the heap's, and says that there is room.
STEP void cache_put(cairn_heap *heap, cached *c, header_t header, uint32_t ledger) {
    heap->ledger = ledger + header;
    cached **above = (cached **)((uintptr_t)heap - header_plain_offset(header));
    c->next = above[slot_of(0)];
    above[slot_of(0)] = c;
    block_set_state(block_of(c), STATE_CACHED);
    heap_stir(heap);
}

#endif
