// Requests that care where the block lies: at an alignment, or in certain regions.
#include "core.h"

// Fills in the size, alignment and room. False if no heap could serve them.
bool cairn_core_describe_request(request *q, size_t size, size_t alignment) {
    if (!is_power_of_two(alignment) || alignment > REQUEST_MAX || size > REQUEST_MAX) return false;
    // The gap before an aligned block must be a block itself, so it can be 8 bytes over.
    const size_t gap = alignment > CAIRN_ALIGNMENT ? alignment + CAIRN_ALIGNMENT : 0;
    const size_t room = span_bytes(span_for(size)) + gap;
    q->size = size;
    q->alignment = alignment;
    q->room = span_of_bytes(room);
    return room < CAIRN_REGION_MAX;
}

// Ends the claim on `b`: `span` of it, paid for already, takes `state`, and the rest is freed.
void cairn_core_settle(cairn_heap *heap, region *r, block *b, span_t span, uint32_t state) {
    const lock_t lock = cairn_port_lock();
    const span_t rest = header_span(b->header) - span;
    block_reshape(b, span, state);
    heap_stir(heap);
    if (rest)
        cairn_core_merge(block_plus(b, span), r, lock, rest);
    else
        cairn_port_unlock(lock);
}

// Frees the first `gap` of the claimed block `start`, and returns the rest, still claimed. Charges
// `span` for it: only what will stay, so that the excess never shows in the peak.
block *cairn_core_skip(cairn_heap *heap, region *r, block *start, span_t gap, span_t span) {
    block *const b = block_plus(start, gap);
    lock_t lock = cairn_port_lock();
    ledger_charge(heap, r, span);
    if (gap) {
        lock = lock_yield(lock);
        const span_t rest = header_span(start->header) - gap;
        b->header = rest | STATE_CLAIMED;
        heap_stir(heap);
        cairn_core_merge(start, r, lock, start->header - rest);
    } else {
        cairn_port_unlock(lock);
    }
    return b;
}

static void *place_in(cairn_heap *heap, region *r, const request *q) {
    lock_t lock = cairn_port_lock();
    heap_stir(heap);
    if (DEFERRING && r->run.start) {
        run_retire(r);
        lock = lock_yield(lock);
    }
    const uint32_t bin = index_find(&r->index, q->room);
    if (!bin) {
        cairn_port_unlock(lock);
        return NULL;
    }
    span_t whole = q->room;
    block *const start = space_cut(r, bin, &whole, STATE_CLAIMED, false);
    heap_stir(heap);
    cairn_port_unlock(lock);

    const span_t gap = gap_before_aligned(start, q->alignment);
    const span_t span = span_kept(whole - gap, span_for(q->size));
    block *const b = cairn_core_skip(heap, r, start, gap, span);
    cairn_core_settle(heap, r, b, span, state_used_with(q->attributes));
    return block_payload(b);
}

void *cairn_core_place(cairn_heap *heap, const request *q) {
    void *payload = NULL;
    for (region *r = &heap->home; r && !payload; r = r->next)
        if (request_allows(heap, q, r)) payload = place_in(heap, r, q);
    return payload;
}

// Serves `q`, of which only the attributes are filled in.
void *cairn_core_serve(cairn_heap *heap, request *q, size_t size, size_t alignment,
                       const void *caller) {
    if (!cairn_core_describe_request(q, size, alignment)) return cairn_core_refuse(heap, caller);
    if (!cairn_core_may_lock(caller)) return NULL;
    q->attempt = cairn_core_place;
    void *const payload = cairn_core_place(heap, q);
    return payload ? payload : cairn_core_persist(heap, q);
}

void *cairn_heap_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size) {
    return cairn_core_serve(heap, &(request){0}, size, alignment, CALLER);
}
