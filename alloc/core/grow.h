// Growing a block into its free neighbours: in place, or as a last resort by sliding it down.
#ifndef CAIRN_CORE_GROW_H
#define CAIRN_CORE_GROW_H

#include "core.h"

// Grows `b` into the free space after it. False, and still locked, if that is not enough.
INLINE bool extend(block *b, cairn_heap *heap, lock_t lock, region *r, span_t span) {
    const span_t had = header_span(b->header);
    const block *const next = block_plus(b, had);
    const span_t after = space_at(r, next);
    if (had + after < span) return false;
    cairn_core_detach(r, next, block_plus(next, after));
    b->header += header_make(after, 0);
    ledger_refund(heap, r, had);
    cairn_core_settle(b, heap, lock, r, span);
    return true;
}

// Claims `b` together with the free space on both sides, if a block of `span` at `alignment` then
// fits, at least 16 bytes lower down. Returns the claimed block, or null.
INLINE block *slide_claim(cairn_heap *heap, region *r, block *b, span_t span, size_t alignment) {
    const lock_t lock = cairn_port_lock();
    const span_t before = space_before(r, b);
    block *start = block_minus(b, before), *const next = block_successor(b);
    block *const end = block_plus(next, space_at(r, next));
    const span_t gap = block_gap_to_aligned(start, alignment), whole = block_distance(start, end);
    if (before >= gap + SPAN_MIN && whole >= gap + span) {
        if (next != end) cairn_core_detach(r, next, end);
        cairn_core_detach(r, start, b);
        start->header = header_make(whole, STATE_CLAIMED);
        block_set_state(b, STATE_CLAIMED); // the old address must not look live
        heap_stir(heap);
    } else {
        start = NULL;
    }
    unlock(lock);
    return start;
}

// Moves the contents of `b`, whose header was `header`, to the claimed block `to`.
INLINE void *slide_finish(cairn_heap *heap, region *r, block *to, block *b, header_t header,
                          span_t span) {
    const span_t had = header_span(header);
    cairn_core_copy(block_payload(to), block_payload(b), had < span ? had : span);
    const lock_t lock = cairn_port_lock();
    ledger_refund(heap, r, had);
    block_set_state(to, header_state(header));
    cairn_core_settle(to, heap, lock, r, span);
    return block_payload(to);
}

#endif
