// Catching up on the work that the cache and the run put off, and deciding when to put it off.
//
// Unmerged blocks scatter live data, which costs nothing until memory is short. So the heap is
// tidied before each cut into its last quarter, the reserve. If it is also mostly in use by then,
// it is strained, and for a number of frees caches far fewer blocks. That number grows with the
// use and each time the strain comes back, so one peak costs little and a heap that is always tight
// stays tidy.
#include "entry.h"

enum {
    DRAIN_BLOCKS = 10,              // merged when a request misses a full cache
    TIDY_BLOCKS = 4 * CACHE_BLOCKS, // enough, though interrupts free more meanwhile
    EASY_SIXTEENTHS = 11,           // of the heap can be in use without strain
    STRAIN_MAX = 16384,
    BACKOFF_MAX = 8,
};

// Merges up to `budget` cached blocks, from the list below `slot` on down. Returns where to go on
// next time. Unlocked.
APART static slot_t drain(cairn_heap *heap, slot_t slot, lock_t lock, uint32_t budget) {
    cached *volatile *list = cache_list(heap, slot - 1);
    cached *volatile *const last = cache_list(heap, -CACHE_SLOTS);
    for (; budget; budget--) {
        while (UNLIKELY(!*list))
            if (UNLIKELY(list-- == last)) return 0;
        cairn_port_relock();
        cached *const c = *list;
        if (UNLIKELY(!c)) {
            SETTLE(heap);
            unlock(lock);
            continue;
        }
        *list = c->next;
        heap->ledger -= LEDGER_ONE_CACHED;
        heap_stir(heap);
        IN_ORDER();
        if (UNLIKELY(heap->banks))
            heap->banks->merge_cached(block_of(c), heap, lock);
        else
            cairn_core_merge(block_of(c), &heap->home.index, lock);
    }
    return (slot_t)(list - cache_list(heap, 0)) + 1;
}

// Searches try only the head of a request's own bin, so a block further down that fits goes there.
STEP void promote_fit(cairn_heap *heap, free_index *index, uint32_t bin, span_t span, lock_t lock) {
    block *const head = index_head_if_any(index, bin), *b = head;
    for (uint32_t left = SCAN_BLOCKS; b && header_free_span(b->header) < span;)
        b = --left ? b->next : NULL;
    if (b) {
        block *const anchor = head->previous;
        list_unlink(b);
        list_push(anchor, b);
        heap_stir(heap);
    }
    unlock(lock);
}

// Afterwards all free space is merged, and a search for `span` has its best chance.
RARE void cairn_core_tidy(cairn_heap *heap, span_t span) {
    if (!DEFERRING) return;
    const lock_t lock = cairn_port_lock();
    const uint32_t waiting = ledger_cached(heap);
    unlock(lock);
    if (waiting) drain(heap, 0, lock, TIDY_BLOCKS);
    uint32_t bin = bin_of(span);
    for (region *r = &heap->home; r; r = r->next) {
        OPAQUE(bin);
        cairn_port_relock();
        promote_fit(heap, &r->index, bin, span, lock);
    }
}

// A cache that is full while requests miss it holds the wrong sizes.
RARE void *cairn_core_review(span_t span, cairn_heap *heap, lock_t lock) {
    unlock(lock);
    const slot_t reached = drain(heap, heap->drained, lock, DRAIN_BLOCKS);
    cairn_port_relock();
    heap->drained = (int8_t)reached;
    return cairn_core_search(span, heap, lock | SEARCH_TIDIED);
}

RARE void *cairn_core_strain(span_t span, cairn_heap *heap, lock_t lock) {
    lock_yield(lock);
    const span_t easy = heap->window_span / 16 * EASY_SIXTEENTHS, used = ledger_used(heap) + span;
    uint32_t before = heap->strain;
    if (used > easy) {
        if (!before && heap->backoff < BACKOFF_MAX) heap->backoff += 2;
        IN_ORDER();
        const uint32_t strain = (used - easy) / 8 << heap->backoff;
        ledger_raise_strain(heap, strain < STRAIN_MAX ? strain : STRAIN_MAX);
    }
    unlock(lock);
    if (!before || span >= SPAN_SMALL) cairn_core_tidy(heap, span);
    cairn_port_relock();
    return cairn_core_search(span, heap, lock | SEARCH_TIDIED);
}
