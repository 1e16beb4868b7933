// Plain requests that the cache did not serve: an exact fit, the run, then a search of the index.
#include "entry.h"

void *cairn_heap_alloc(cairn_heap *heap, size_t size) { return entry_alloc(heap, size, CALLER); }

// Cutting into the heap's last block, within its reserve, is the sign that memory is running short.
INLINE bool cut_strains(const cairn_heap *heap, const block *b, span_t span) {
    return UNLIKELY(block_plus(b, span) > heap->reserve) &&
           block_plus(b, b->header) == heap->home.end;
}

APART void *cairn_core_search(order_t order, cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    span_t span = span_for(order);
    const bool small = DEFERRING && span <= SPAN_SMALL;
    if (DEFERRING) {
        if (UNLIKELY(heap->searches-- == 0)) return cairn_core_review(order, heap, lock);
        if (r->run.start && (small || run_span(r) >= span)) run_retire(r);
    }
    const uint32_t bin = index_find(&r->index, span);
    if (UNLIKELY(!bin)) return cairn_core_miss(order, heap, lock);
    const block *const found = index_head(&r->index, bin);
    if (DEFERRING && cut_strains(heap, found, span) && !(order & ORDER_TIDIED))
        return cairn_core_strain(order, heap, lock, block_plus(found, span));
    block *const b = space_cut(r, bin, &span, STATE_USED, small && !heap->strain);
    return hand_out(heap, b, span, lock);
}

APART void *cairn_core_alloc_small(order_t order, cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    const span_t span = span_for(order);
    block *b = span < SPAN_EXACT ? index_head(&r->index, bin_of(span)) : NULL;
    if (b) {
        index_pop(&r->index, b, bin_of(span));
        block_clear_after_free(block_plus(b, span));
    } else {
        b = r->run.start;
        block *const rest = block_plus(b, span);
        if (UNLIKELY(rest > r->run.limit)) return cairn_core_search(order, heap, lock_yield(lock));
        r->run.start = rest;
        rest->header = RUN_TAG;
    }
    b->header = span | STATE_USED;
    return hand_out(heap, b, span, lock);
}

APART void *cairn_core_alloc_other(size_t size, cairn_heap *heap, lock_t lock, const void *caller) {
    if (UNLIKELY(!cairn_port_held()))
        return cairn_core_fault(CAIRN_FAULT_UNPRIVILEGED, NULL, lock, caller);
    if (DEFERRING && size <= SIZE_TINY) return alloc_from_class(heap, 0, size, lock);
    if (DEFERRING && LIKELY(size <= REQUEST_MAX)) return cairn_core_search(size, heap, lock);
    cairn_port_unlock(lock);
    return cairn_core_refuse(heap, caller);
}
