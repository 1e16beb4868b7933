// Plain requests that the quick path did not serve: an exact fit, the run, or a search of the
// index.
#include "entry.h"

void *cairn_heap_alloc(cairn_heap *heap, size_t size) { return entry_alloc(heap, size); }

// A search can go straight to the index unless the cache is full, or the run is long enough.
INLINE bool search_needs_review(const cairn_heap *heap, span_t span) {
    const free_run *const run = &heap->home.run;
    return UNLIKELY(ledger_cache_is_full(heap)) ||
           UNLIKELY(block_plus(run->start, span) <= run->end);
}

APART void *cairn_core_search(span_t span, cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    if (DEFERRING) {
        if (search_needs_review(heap, span) && !(lock & SEARCH_REVIEWED))
            return cairn_core_review(span, heap, lock);
        lock_yield(lock);
    }
    uint32_t bin = 0;
    block *b = index_find(&r->index, span, &bin, lock);
    if (UNLIKELY(!b)) return cairn_core_miss(span, heap, lock);
    SETTLE(bin);
    if (DEFERRING && UNLIKELY(block_plus(b, span) > heap->reserve) && !(lock & SEARCH_TIDIED))
        return cairn_core_strain(span, heap, lock);
    span = space_cut(r, b, bin, span, DEFERRING && span < BIN_EXACT);
    SETTLE(span);
    return hand_out(heap, b, span, lock);
}

APART void *cairn_core_alloc_small(span_t span, cairn_heap *heap, lock_t saved) {
    PINNED(lock_t, lock) = saved;
    SETTLE(lock);
    region *const r = &heap->home;
    block *b = LIKELY(span < BIN_EXACT) ? index_head(&r->index, span) : NULL;
    if (UNLIKELY(b)) {
        block_clear_after_free(block_plus(b, span));
        IN_ORDER();
        mark_used(heap, b, span);
        index_remove(&r->index, b);
        unlock(lock);
        return block_payload(b);
    }
    block *rest = block_plus(r->run.start, span);
    SETTLE(rest);
    if (UNLIKELY(rest > r->run.limit)) return cairn_core_search(span, heap, lock);
    r->run.start = rest;
    rest->header = RUN_TAG;
    SETTLE(span);
    b = block_minus(rest, span);
    mark_used(heap, b, span);
    unlock(lock);
    return block_payload(b);
}

APART void *cairn_core_alloc(span_t span, cairn_heap *heap, lock_t saved) {
    PINNED(lock_t, lock) = saved;
    SETTLE(lock);
    if (!span_has_slot(span)) return cairn_core_search(span, heap, lock);
    slot_t slot = slot_of(span);
    SETTLE(slot);
    cached *c = *cache_list(heap, slot);
    if (!c) return cairn_core_alloc_small(slot_span(slot), heap, lock);
    cache_take(heap, c, slot);
    unlock(lock);
    return c;
}

APART void *cairn_core_alloc_other(size_t size, cairn_heap *heap, lock_t lock, const void *caller) {
    if (UNLIKELY(size > REQUEST_MAX || !cairn_port_held(lock)))
        return cairn_core_refuse(heap, lock, caller);
    return cairn_core_alloc(span_for(size), heap, lock);
}
