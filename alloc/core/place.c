// Requests that care where the block lies: at an alignment, or in certain regions.
#include "entry.h"
#include "grow.h"

// Fills in the span, alignment and room. False if no heap could serve them.
bool cairn_core_describe_request(request *q, size_t size, size_t alignment) {
    if (!is_power_of_two(alignment) || alignment > REQUEST_MAX || size > REQUEST_MAX) return false;
    // The gap before an aligned block must be a block itself, so it can be a unit over.
    const span_t gap = alignment > CAIRN_ALIGNMENT ? span_of_bytes(alignment) + 1 : 0;
    q->alignment = alignment;
    q->span = span_for(size);
    q->room = q->span + gap;
    return span_bytes(q->room) < CAIRN_REGION_MAX;
}

// Frees the first `gap` of the claimed block `start`, and returns the rest, still claimed.
static block *skip_gap(cairn_heap *heap, region *r, block *start, span_t gap) {
    if (!gap) return start;
    const lock_t lock = cairn_port_lock();
    block *const rest = block_split(start, gap, header_span(start->header) - gap, STATE_CLAIMED);
    heap_stir(heap);
    cairn_core_merge(start, &r->index, lock);
    return rest;
}

// The room is claimed first and only what stays is charged, so the excess never shows in the peak.
static void *place_in(cairn_heap *heap, region *r, const request *q) {
    const lock_t lock = cairn_port_lock();
    uint32_t bin = bin_of(q->room);
    block *b = index_find(&r->index, q->room, &bin);
    if (b)
        index_pop(&r->index, b, bin);
    else if (run_span(r) >= q->room)
        b = run_take(r);
    if (b) {
        b->header = header_make(space_cut(r, &r->index, b, q->room, false), STATE_CLAIMED);
        heap_stir(heap);
    }
    unlock(lock);
    if (!b) return NULL;
    b = skip_gap(heap, r, b, block_gap_to_aligned(b, q->alignment));
    claim_trim(heap, r, b, q->span);
    return cairn_core_settle(b, heap, state_used_with(q->attributes), 0);
}

void *cairn_core_place(cairn_heap *heap, const request *q) {
    void *payload = NULL;
    for (region *r = &heap->home; r && !payload; r = r->next)
        if (request_allows(q, r)) payload = place_in(heap, r, q);
    return payload;
}

// Serves `q`, of which only the attributes are filled in.
void *cairn_core_serve(cairn_heap *heap, request *q, size_t size, size_t alignment,
                       const void *caller) {
    if (!cairn_core_may_lock(caller)) return NULL;
    if (!cairn_core_describe_request(q, size, alignment))
        return cairn_core_refuse(heap, cairn_port_lock());
    if (!q->attributes && alignment <= CAIRN_ALIGNMENT)
        return cairn_core_alloc(q->span, heap, cairn_port_lock());
    q->attempt = cairn_core_place;
    void *const payload = cairn_core_place(heap, q);
    return payload ? payload : cairn_core_persist(heap, q);
}

BLAMING void *cairn_heap_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size) {
    return entry_alloc_aligned(heap, alignment, size);
}

typedef struct aligned_resize {
    request request; // whose `growing` is null if the block lacks the alignment
    block *block;
    region *region;
} aligned_resize;

static void *attempt_aligned_resize(cairn_heap *heap, const request *q) {
    block *const b = ((const aligned_resize *)q)->block;
    region *const r = ((const aligned_resize *)q)->region;
    const header_t header = b->header;
    const lock_t lock = cairn_port_lock();
    if (q->growing && extend_claim(heap, r, b, q->span, lock)) return grow_finish(heap, b, header);
    unlock(lock);

    void *const moved = cairn_core_place(heap, q);
    const span_t had = header_span(header);
    if (moved) {
        cairn_core_copy(moved, block_payload(b), had < q->span ? had : q->span);
        cairn_core_release(b, heap, cairn_port_lock(), r);
        return moved;
    }
    block *const start = q->span > had ? slide_claim(heap, r, b, q->span, q->alignment) : NULL;
    if (!start) return NULL;
    block *const to = skip_gap(heap, r, start, block_gap_to_aligned(start, q->alignment));
    return slide_finish(heap, r, to, b, header, q->span);
}

BLAMING void *cairn_heap_resize_aligned(cairn_heap *heap, void *payload, size_t alignment,
                                        size_t size) {
    if (!payload) return entry_alloc_aligned(heap, alignment, size);
    const lock_t lock = cairn_port_lock();
    region *const r = cairn_core_locate(payload, heap, lock, CALLER);
    if (!r) return NULL;
    unlock(lock);

    block *const b = block_of(payload);
    const bool aligned = ((uintptr_t)payload & (alignment - 1)) == 0;
    const bool stays = aligned && size <= span_usable(header_span(b->header));
    if (is_power_of_two(alignment) && (size == 0 || stays))
        return cairn_core_resize(payload, size, heap, CALLER);
    aligned_resize job = {{.attempt = attempt_aligned_resize,
                           .growing = aligned ? b : NULL,
                           .attributes = header_attributes(b->header)},
                          b,
                          r};
    if (!cairn_core_describe_request(&job.request, size, alignment))
        return cairn_core_refuse(heap, cairn_port_lock());
    void *const resized = attempt_aligned_resize(heap, &job.request);
    return resized ? resized : cairn_core_persist(heap, &job.request);
}
