// Claimed blocks belong to a call that has dropped the lock. So that others are not refused
// meanwhile, a call gives back what it will not need in the same masked span as it claims the rest.
#ifndef CAIRN_CORE_CLAIM_H
#define CAIRN_CORE_CLAIM_H

#include "core.h"

// Claims `span` of the `whole` that lies at `b`, and frees the rest if that can stand alone.
STEP void claim_part(cairn_heap *heap, region *r, block *b, span_t whole, span_t span,
                     lock_t lock) {
    if (whole - span < SPAN_MIN) span = whole;
    SETTLE(span);
    block_reshape(b, span, STATE_CLAIMED);
    heap_stir(heap);
    if (span == whole) {
        unlock(lock);
        return;
    }
    block *const rest = block_plus(b, span);
    rest->header = header_make(whole - span, STATE_FREE);
    cairn_core_merge(rest, &r->index, lock);
}

// Frees what the claimed block `b` has beyond `span`. Unlocked.
STEP void claim_trim(cairn_heap *heap, region *r, block *b, span_t span) {
    claim_part(heap, r, b, header_span(b->header), span, cairn_port_lock());
}

#endif
