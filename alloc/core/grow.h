// Growing a block into its free neighbours: in place, or as a last resort by sliding it down.
#ifndef CAIRN_CORE_GROW_H
#define CAIRN_CORE_GROW_H

#include "claim.h"

// Claims `b` with enough of the free space after it to make `span`. False, and still locked, if
// there is not enough.
STEP bool extend_claim(cairn_heap *heap, region *r, block *b, span_t span, lock_t lock) {
    const span_t had = header_span(b->header);
    const block *const next = block_plus(b, had);
    const span_t after = space_at(r, next);
    if (had + after < span) return false;
    cairn_core_detach(r, next, block_plus(next, after));
    claim_part(heap, r, b, had + after, span, lock);
    return true;
}

// Ends the claim on `to`, which takes over from a smaller block whose header was `header`.
STEP void *grow_finish(cairn_heap *heap, block *to, header_t header) {
    return cairn_core_settle(to, heap, header_state(header), header_span(header));
}

// Moves the contents of `b`, whose header was `header`, down to the claimed block `to`.
STEP void *slide_finish(cairn_heap *heap, region *r, block *to, block *b, header_t header,
                        span_t span) {
    cairn_core_copy(block_payload(to), block_payload(b), header_span(header));
    claim_trim(heap, r, to, span);
    return grow_finish(heap, to, header);
}

// Claims `b` together with the free space on both sides, if a block of `span` at `alignment` then
// fits, at least 16 bytes lower down. Returns the claimed block, or null. As nothing else served
// the request, neither neighbour is much larger than it.
STEP block *slide_claim(cairn_heap *heap, region *r, block *b, span_t span, size_t alignment) {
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
