// Resizing: in place, by moving, or by sliding down into the free space before the block.
#include "entry.h"

typedef struct __attribute__((may_alias)) {
    uint32_t words[4];
} four_words;

typedef struct __attribute__((may_alias)) {
    uint32_t words[3];
} three_words;

// Copies what a block of `span` holds: 12 bytes plus a multiple of 8, all aligned, so none of
// memcpy's edge handling is needed. `to` may overlap from at least 16 bytes below.
STEP void copy_payload(void *to, const void *from, span_t span) {
    const size_t body = span_bytes(span - SPAN_MIN);
    four_words *next_to = to;
    const char *const tail = (const char *)from + body;
    for (const four_words *next = from; (const char *)next < tail;) {
        *next_to++ = *next++;
        OPAQUE(next); // or the loop may become a call to memcpy
    }
    *(three_words *)(void *)((char *)to + body) = *(const three_words *)(const void *)tail;
}

INLINE void shrink(cairn_heap *heap, region *r, block *b, span_t span, lock_t lock) {
    if (header_span(b->header) - span < SPAN_MIN) {
        cairn_port_unlock(lock);
        return;
    }
    lock = lock_yield(lock);
    const span_t rest = header_span(b->header) - span;
    b->header -= rest;
    ledger_refund(heap, r, rest);
    heap_stir(heap);
    cairn_core_merge(block_plus(b, span), r, lock, rest);
}

// Needs the lock. True if the free space after `b` was enough to bring it to `span`.
static bool extend(cairn_heap *heap, region *r, block *b, span_t span) {
    const span_t had = header_span(b->header);
    block *const next = block_plus(b, had);
    const span_t whole = had + space_at(r, next);
    if (whole < span) return false;
    const bool was_run = tag_is_run(next->header);
    space_detach(r, next, next->header);
    const span_t gain = space_trim(r, b, whole, span, was_run) - had;
    b->header += gain;
    ledger_charge(heap, r, gain);
    return true;
}

// Takes the free space on both sides, if that is enough, and moves the contents down.
static void *slide(cairn_heap *heap, region *r, block *b, span_t span, size_t alignment) {
    lock_t lock = cairn_port_lock();
    const header_t header = b->header;
    const span_t had = header_span(header), before = space_before(r, b);
    block *const start = block_minus(b, before), *const next = block_plus(b, had);
    const span_t after = space_at(r, next), gap = gap_before_aligned(start, alignment);
    if (before < gap + SPAN_MIN || before - gap + had + after < span) {
        cairn_port_unlock(lock);
        return NULL;
    }
    if (after) space_detach(r, next, next->header);
    block_clear_after_free(block_plus(next, after));
    space_detach(r, start, start->header);
    start->header = (before + had + after) | STATE_CLAIMED;
    block_set_state(b, STATE_CLAIMED); // the old address must not look live
    heap_stir(heap);
    cairn_port_unlock(lock);

    span = span_kept(before - gap + had + after, span);
    block *const moved = cairn_core_skip(heap, r, start, gap, span - had);
    copy_payload(block_payload(moved), block_payload(b), had);
    cairn_core_settle(heap, r, moved, span, header_state(header));
    return block_payload(moved);
}

// `to` is at least as large as `span`.
static void *move(cairn_heap *heap, void *to, void *from, span_t span) {
    copy_payload(to, from, span);
    cairn_heap_free(heap, from);
    return to;
}

// Every way to resize, for blocks with attributes or an alignment, and for when memory is short.
static void *attempt_resize(cairn_heap *heap, const request *q) {
    block *const b = q->growing;
    region *const r = heap_region_of(heap, b);
    void *const payload = block_payload(b);
    const span_t span = span_for(q->size), had = header_span(b->header);
    if (((uintptr_t)payload & (q->alignment - 1)) == 0) {
        const lock_t lock = cairn_port_lock();
        const bool extended = extend(heap, r, b, span);
        cairn_port_unlock(lock);
        if (extended) return payload;
    }
    void *const elsewhere = cairn_core_place(heap, q);
    if (elsewhere) return move(heap, elsewhere, payload, span < had ? span : had);
    return span > had ? slide(heap, r, b, span, q->alignment) : NULL;
}

RARE static void *resize_anyhow(cairn_heap *heap, block *b, size_t size, size_t alignment) {
    request q = {attempt_resize, 0, 0, 0, header_attributes(b->header), NULL, b};
    if (!cairn_core_describe_request(&q, size, alignment)) return cairn_core_refuse(heap, NULL);
    void *const payload = attempt_resize(heap, &q);
    return payload ? payload : cairn_core_persist(heap, &q);
}

INLINE void *try_alloc(cairn_heap *heap, size_t size, span_t span, lock_t lock) {
    if (DEFERRING && span <= SPAN_SMALL)
        return alloc_from_class(heap, (span - SPAN_MIN) / SPAN_UNIT, size | ORDER_TRY, lock);
    return cairn_core_search(size | ORDER_TRY, heap, lock);
}

APART void *cairn_core_resize(void *payload, size_t size, cairn_heap *heap, const void *caller) {
    lock_t lock = cairn_port_lock();
    block *const b = block_of(payload);
    region *r = &heap->home;
    if (UNLIKELY(!cairn_port_held() || !heap_window_holds(heap, payload) ||
                 !header_is_used(b->header))) {
        if (!payload) {
            cairn_port_unlock(lock);
            return entry_alloc(heap, size, caller);
        }
        r = cairn_core_locate(payload, heap, lock, caller);
        if (!r) return NULL;
    }
    if (UNLIKELY(size - 1 >= REQUEST_MAX)) {
        cairn_port_unlock(lock);
        if (size) return cairn_core_refuse(heap, caller);
        cairn_heap_free(heap, payload);
        return NULL;
    }
    const header_t header = b->header;
    const span_t span = span_for(size), had = header_span(header);
    if (span <= had) {
        shrink(heap, r, b, span, lock);
        return payload;
    }
    lock = lock_yield(lock);
    if (header_is_free(block_plus(b, had)->header)) {
        const bool extended = extend(heap, r, b, span);
        cairn_port_unlock(lock);
        if (extended) return payload;
        lock = cairn_port_lock();
    }
    if (LIKELY(!header_attributes(header))) {
        void *const elsewhere = try_alloc(heap, size, span, lock);
        if (LIKELY(elsewhere)) return move(heap, elsewhere, payload, had);
    } else {
        cairn_port_unlock(lock);
    }
    return resize_anyhow(heap, b, size, CAIRN_ALIGNMENT);
}

void *cairn_heap_resize(cairn_heap *heap, void *payload, size_t size) {
    return cairn_core_resize(payload, size, heap, CALLER);
}

void *cairn_heap_resize_zeroed(cairn_heap *heap, void *payload, size_t old_size, size_t size) {
    const size_t kept = payload ? old_size : 0;
    char *const resized = cairn_core_resize(payload, size, heap, CALLER);
    if (resized && size > kept) __builtin_memset(resized + kept, 0, size - kept);
    return resized;
}

void *cairn_heap_resize_aligned(cairn_heap *heap, void *payload, size_t alignment, size_t size) {
    if (!payload) return cairn_core_serve(heap, &(request){0}, size, alignment, CALLER);
    const lock_t lock = cairn_port_lock();
    if (!cairn_core_locate(payload, heap, lock, CALLER)) return NULL;
    block *const b = block_of(payload);
    const bool fits = size <= span_usable(header_span(b->header));
    cairn_port_unlock(lock);
    const bool aligned = ((uintptr_t)payload & (alignment - 1)) == 0;
    if (is_power_of_two(alignment) && (size == 0 || (aligned && fits)))
        return cairn_core_resize(payload, size, heap, CALLER);
    return resize_anyhow(heap, b, size, alignment);
}
