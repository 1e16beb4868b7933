// Plain requests that the quick path did not serve: an exact fit, the run, or a search of the
// index.
#include "entry.h"

BLAMING void *cairn_heap_alloc(cairn_heap *heap, size_t size) {
    return entry_alloc(heap, size, NULL);
}

// Whether a search finds room however the lists are reordered. Only then may a request review the
// cache, as missing afterwards would walk the cache twice.
STEP bool fits_by_bin(const block *b, span_t span) {
    return span < BIN_EXACT || header_free_span(b->header) >= span + span / 2;
}

APART void *cairn_core_search(span_t span, cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    uint32_t bin = bin_of(span);
    if (DEFERRING) {
        lock_yield(lock);
    }
    free_index *index = &r->index;
    OPAQUE(index);
    const bool ends_run = DEFERRING && UNLIKELY(lock & SEARCH_END_RUN) && run_span(r) >= span;
    IN_ORDER();
    block *b = ends_run ? NULL : index_find(index, span, &bin);
    span_t run_below = 0; // the rest of the block becomes the run if the request is smaller
    if (LIKELY(b)) {
        SETTLE(bin);
        if (DEFERRING && LIKELY(!(lock & SEARCH_TIDIED))) {
            if (UNLIKELY(block_plus(b, span) > heap->reserve))
                return cairn_core_strain(span, heap, lock);
            if (UNLIKELY(ledger_cache_is_full(heap)) && fits_by_bin(b, span))
                return cairn_core_review(span, heap, lock);
        }
        index_pop(index, b, bin);
        run_below = BIN_EXACT;
    } else if (DEFERRING && run_span(r) >= span) {
        b = run_take(r);
    } else {
        return cairn_core_miss(span, heap, lock);
    }
    span = space_cut(r, index, b, span, DEFERRING && span < run_below);
    if (!DEFERRING) return hand_out(heap, b, span, lock);
    // Swapping runs can take long enough that the ledger needs a masked span of its own.
    const header_t amount = header_make(span, 0);
    b->header = amount + STATE_CLAIMED;
    heap_stir(heap);
    lock_yield(lock);
    block_set_state(b, STATE_USED);
    ledger_debit(heap, amount);
    unlock(lock);
    return block_payload(b);
}

APART void *cairn_core_alloc_small(span_t span, cairn_heap *heap, lock_t saved) {
    PINNED(lock_t, lock) = saved;
    SETTLE(lock);
    region *const r = &heap->home;
    block *b = exact_fit(heap, span);
    if (UNLIKELY(b)) {
        take_exact_fit(heap, b, span);
        unlock(lock);
        return block_payload(b);
    }
    block *rest = block_plus(r->run.start, span);
    SETTLE(rest);
    if (UNLIKELY(rest > r->run.limit)) {
        // A cut that reaches past the limit ends the run, so the next request looks for a tighter
        // hole.
        if (UNLIKELY(rest <= r->run.end)) lock |= SEARCH_END_RUN;
        return cairn_core_search(span, heap, lock);
    }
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
    SETTLE(heap);
    if (!DEFERRING) lock_yield(lock);
    if (!DEFERRING || span >= SPAN_SMALL) return cairn_core_search(span, heap, lock);
    slot_t slot = slot_of(span);
    SETTLE(slot);
    cached *c = *cache_list(heap, slot);
    if (!c) return cairn_core_alloc_small(slot_span(slot), heap, lock);
    cache_take(heap, c, slot);
    unlock(lock);
    return c;
}

APART void *cairn_core_alloc_other(size_t size, cairn_heap *heap, lock_t lock, const void *caller) {
    if (UNLIKELY(!cairn_port_held(lock)))
        return cairn_core_fault(CAIRN_FAULT_UNPRIVILEGED, NULL, lock, caller);
    if (UNLIKELY(size > REQUEST_MAX)) return cairn_core_refuse(heap, lock);
    if (SHORTCUTS) return cairn_core_alloc(span_for(size), heap, lock);
    return cairn_core_search(span_for(size), heap, lock);
}
