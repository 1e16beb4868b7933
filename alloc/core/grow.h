// Growing a block into its free neighbours: in place, or as a last resort by sliding it down.
#ifndef CAIRN_CORE_GROW_H
#define CAIRN_CORE_GROW_H

#include "core.h"

// Claims `b` together with the free space after it, if that makes `span`. Needs the lock.
INLINE bool extend_claim(cairn_heap *heap, region *r, block *b, span_t span) {
    const span_t had = header_span(b->header);
    const block *const next = block_plus(b, had);
    const span_t after = space_at(r, next);
    if (had + after < span) return false;
    cairn_core_detach(r, next, block_plus(next, after));
    block_reshape(b, had + after, STATE_CLAIMED);
    heap_stir(heap);
    return true;
}

// Ends the claim on `to`, which takes over from a smaller block whose header was `header`.
INLINE void *grow_finish(cairn_heap *heap, block *to, header_t header, span_t span) {
    return cairn_core_settle(to, heap, header_make(span, header_state(header)),
                             header_span(header));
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

#endif
