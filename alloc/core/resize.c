// Resizing: in place, by moving, or by sliding down.
#include "entry.h"
#include "grow.h"

typedef struct __attribute__((may_alias)) {
    uint32_t words[4];
} four_words;

typedef struct __attribute__((may_alias)) {
    uint32_t words[3];
} three_words;

// Copies what a block of `span` holds: 12 bytes plus a multiple of 8, all aligned, so none of
// memcpy's edge handling is needed. `to` may overlap from at least 16 bytes below.
APART void cairn_core_copy(void *to, const void *from, span_t span) {
    const size_t body = span_bytes(span - SPAN_MIN);
    const char *const tail = (const char *)from + body;
    three_words *const tail_to = (three_words *)(void *)((char *)to + body);
    four_words *next_to = to;
    for (const four_words *next = from; (const char *)next < tail;) {
        *next_to++ = *next++;
    }
    *tail_to = *(const three_words *)(const void *)tail;
}

// Ends the claim on `b` by putting it in `state`. `paid` of it is in the ledger already. Unlocked.
APART void *cairn_core_settle(block *b, cairn_heap *heap, uint32_t state, span_t paid) {
    region *const r = cairn_core_region_of(b, heap);
    const lock_t lock = cairn_port_lock();
    block_set_state(b, state);
    ledger_charge(heap, r, header_span(b->header) - paid);
    heap_stir(heap);
    unlock(lock);
    return block_payload(b);
}

RARE static void *slide(block *b, cairn_heap *heap, region *r, span_t span) {
    const header_t header = b->header;
    block *const start = slide_claim(heap, r, b, span, CAIRN_ALIGNMENT);
    return start ? slide_finish(heap, r, start, b, header, span) : NULL;
}

STEP void *try_alloc(cairn_heap *heap, span_t span, unsigned attributes, lock_t lock) {
    if (UNLIKELY(attributes)) return heap->banks->place(span, heap, lock, attributes);
    return cairn_core_alloc(span, heap, lock | SEARCH_TRY);
}

// Null if committed memory has no room as it stands.
APART static void *try_grow(block *b, cairn_heap *heap, region *r, span_t span) {
    const lock_t lock = cairn_port_lock();
    const header_t header = b->header;
    SETTLE(heap);
    if (extend_claim(heap, r, b, span, lock)) return grow_finish(heap, b, header);
    void *const moved = try_alloc(heap, span, header_attributes(header), lock);
    if (UNLIKELY(!moved)) return slide(b, heap, r, span);
    cairn_core_copy(moved, block_payload(b), header_span(b->header));
    cairn_port_relock();
    cairn_core_release(b, heap, lock, r);
    return moved;
}

static void *attempt_grow(cairn_heap *heap, const request *q) {
    return try_grow(q->growing, heap, cairn_core_region_of(q->growing, heap), q->span);
}

APART void *cairn_core_resize(void *payload, size_t size, cairn_heap *heap, const void *caller) {
    const lock_t lock = cairn_port_lock();
    region *r = &heap->home;
    SETTLE(heap);
    if (UNLIKELY(!cairn_port_held_quickly(lock) || !heap_window_holds(heap, payload) ||
                 !header_is_used(payload_header(payload)))) {
        if (!payload) return cairn_core_alloc_other(size, heap, lock, caller);
        r = cairn_core_locate(payload, heap, lock, caller);
        if (!r) return NULL;
    }
    block *const b = block_of(payload);
    if (UNLIKELY(size > REQUEST_MAX)) return cairn_core_refuse(heap, lock);
    const span_t span = span_for(size), had = header_span(b->header);
    if (span > had) {
        unlock(lock);
        void *const grown = try_grow(b, heap, r, span);
        return LIKELY(grown) ? grown : cairn_core_persist_simply(span, heap, attempt_grow, b);
    }
    if (UNLIKELY(size == 0)) {
        cairn_core_release(b, heap, lock, r);
        return NULL;
    }
    if (had - span < SPAN_MIN)
        unlock(lock);
    else
        cairn_core_release(block_split(b, span, had - span, STATE_CLAIMED), heap, lock, r);
    return payload;
}

BLAMING void *cairn_heap_resize(cairn_heap *heap, void *payload, size_t size) {
    return entry_resize(heap, payload, size);
}

BLAMING void *cairn_heap_resize_zeroed(cairn_heap *heap, void *payload, size_t old_size,
                                       size_t size) {
    const size_t kept = payload ? old_size : 0;
    char *const resized = entry_resize(heap, payload, size);
    if (resized && size > kept) __builtin_memset(resized + kept, 0, size - kept);
    return resized;
}
