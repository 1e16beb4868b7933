// Freeing: finding out whether a pointer is a live block, and merging it with its neighbours.
#include "entry.h"

void cairn_heap_free(cairn_heap *heap, void *payload) { entry_free(heap, payload, CALLER); }

APART span_t cairn_core_merge(block *b, region *r, lock_t lock, header_t header) {
    span_t span = header_span(header);
    block *const next = block_plus(b, span);
    if (header_after_free(header)) {
        const header_t footer = *block_footer_before(b);
        const span_t before = space_span(r, footer);
        b->header = footer; // no longer a header, but a second free will read it
        b = block_minus(b, before);
        span += before;
        space_detach(r, b, footer);
    }
    const header_t following = next->header;
    if (header_is_free(following)) {
        span += space_span(r, following);
        space_detach(r, next, following);
    } else {
        next->header = following | AFTER_FREE;
    }
    index_insert(&r->index, b, span);
    cairn_port_unlock(lock);
    return span;
}

INLINE cairn_fault_kind diagnose(const void *payload, const region *r) {
    if (!cairn_port_held()) return CAIRN_FAULT_UNPRIVILEGED;
    if ((uintptr_t)payload % CAIRN_ALIGNMENT) return CAIRN_FAULT_MISALIGNED;
    if (!r) return CAIRN_FAULT_FOREIGN;
    const block *const b = block_of(payload);
    if (!region_is_committed(r, b) || !header_is_used(b->header)) return CAIRN_FAULT_NOT_LIVE;
    return CAIRN_FAULT_NONE;
}

// Returns the region of a live block, still locked; or else unlocks, reports and returns null.
region *cairn_core_locate(const void *payload, cairn_heap *heap, lock_t lock, const void *caller) {
    region *const r = heap_region_of(heap, block_of(payload));
    const cairn_fault_kind kind = diagnose(payload, r);
    return kind ? cairn_core_fault(kind, payload, lock, caller) : r;
}

APART void cairn_core_free_other(void *payload, cairn_heap *heap, lock_t lock, const void *caller) {
    if (!payload) {
        cairn_port_unlock(lock);
        return;
    }
    region *const r = cairn_core_locate(payload, heap, lock, caller);
    if (!r) return;
    block *const b = block_of(payload);
    if (DEFERRING && region_serves_plain(heap, r) && cache_accepts(heap, b, b->header)) {
        cairn_port_unlock(lock);
        return;
    }
    // Finding the region took time, so the merge gets a masked span of its own.
    block_set_state(b, STATE_CLAIMED);
    heap_stir(heap);
    lock = lock_yield(lock);
    ledger_refund(heap, r, header_span(b->header));
    heap_stir(heap);
    const span_t merged = cairn_core_merge(b, r, lock, b->header);
    if (DEFERRING && r->pager && merged >= r->pager->threshold)
        r->pager->calls->shed(heap, r, merged);
}

size_t cairn_heap_usable_size(cairn_heap *heap, const void *payload) {
    if (!payload) return 0;
    const lock_t lock = cairn_port_lock();
    if (!cairn_core_locate(payload, heap, lock, CALLER)) return 0;
    const span_t span = header_span(block_of(payload)->header);
    cairn_port_unlock(lock);
    return span_usable(span);
}
