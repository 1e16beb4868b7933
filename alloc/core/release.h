// Freeing a block that may lie in any region.
#ifndef CAIRN_CORE_RELEASE_H
#define CAIRN_CORE_RELEASE_H

#include "cache.h"
#include "core.h"

// Frees a live block of any region.
STEP void release(block *b, cairn_heap *heap, lock_t lock, region *r) {
    if (cache_suits(b->header) && !(heap->ledger & LEDGER_FULL) && region_serves_plain(r)) {
        cache_put(heap, block_payload(b), b->header, heap->ledger);
        unlock(lock);
        return;
    }
    // Finding the region took time, so the merge gets a masked span of its own.
    block_set_state(b, STATE_CLAIMED);
    heap_stir(heap);
    lock_yield(lock);
    ledger_refund(heap, r, header_span(b->header));
    heap_stir(heap);
    merge_freed(b, &r->index, lock);
}

#endif
