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
        OPAQUE(next);
    }
    *tail_to = *(const three_words *)(const void *)tail;
}

// Charges for `span` of `b`, with any remainder too small to stand alone, and frees the rest.
APART void cairn_core_settle(block *b, cairn_heap *heap, lock_t lock, region *r, span_t span) {
    span_t spare = header_span(b->header) - span;
    if (spare < SPAN_MIN) span += spare, spare = 0;
    ledger_charge(heap, r, span);
    heap_stir(heap);
    if (!spare) {
        unlock(lock);
        return;
    }
    block *const rest = block_split(b, span, spare, STATE_CLAIMED);
    lock_yield(lock);
    heap_stir(heap);
    cairn_core_merge(rest, &r->index, lock);
}

INLINE void shrink(block *b, cairn_heap *heap, lock_t lock, region *r, span_t span) {
    const span_t spare = header_span(b->header) - span;
    if (spare < SPAN_MIN)
        unlock(lock);
    else
        cairn_core_release(block_split(b, span, spare, STATE_CLAIMED), heap, lock, r);
}

RARE static void *slide(block *b, cairn_heap *heap, region *r, span_t span) {
    const header_t header = b->header;
    block *const start = slide_claim(heap, r, b, span, CAIRN_ALIGNMENT);
    return start ? slide_finish(heap, r, start, b, header, span) : NULL;
}

INLINE void *try_alloc(cairn_heap *heap, span_t span, unsigned attributes, lock_t lock) {
    if (UNLIKELY(attributes)) return heap->banks->place(span, heap, lock, attributes);
    return cairn_core_alloc(span, heap, lock | SEARCH_TRY);
}

static void *attempt_resize(cairn_heap *heap, const request *q) {
    return cairn_core_resize(block_payload(q->growing), heap, cairn_port_lock() | SEARCH_TRY,
                             q->span);
}

RARE static void *grow_when_short(block *b, cairn_heap *heap, span_t span) {
    const request q = {attempt_resize, span, span, b, header_attributes(b->header), 0, NULL};
    return cairn_core_persist(heap, &q);
}

// `payload` is live. With SEARCH_TRY, null means that committed memory has no room as it stands.
APART void *cairn_core_resize(void *payload, cairn_heap *heap, lock_t lock, span_t span) {
    block *const b = block_of(payload);
    region *r = &heap->home;
    if (UNLIKELY(r->next)) r = heap_region_of(heap, b);
    if (span <= header_span(b->header)) {
        shrink(b, heap, lock, r, span);
        return payload;
    }
    lock_yield(lock);
    if (extend(b, heap, lock, r, span)) return payload;
    void *moved = try_alloc(heap, span, header_attributes(b->header), lock);
    if (LIKELY(moved)) {
        cairn_core_copy(moved, payload, header_span(b->header));
        cairn_port_relock();
        cairn_core_release(b, heap, lock, r);
        return moved;
    }
    moved = slide(b, heap, r, span);
    return moved || lock & SEARCH_TRY ? moved : grow_when_short(b, heap, span);
}

APART void *cairn_core_resize_other(void *payload, size_t size, cairn_heap *heap,
                                    const void *caller) {
    const lock_t lock = cairn_port_lock();
    if (!payload) return cairn_core_alloc_other(size, heap, lock, caller);
    if (!size) {
        cairn_core_free_other(payload, heap, lock, caller);
        return NULL;
    }
    if (!cairn_core_locate(payload, heap, lock, caller)) return NULL;
    if (size > REQUEST_MAX) return cairn_core_refuse(heap, lock, caller);
    lock_yield(lock);
    return cairn_core_resize(payload, heap, lock, span_for(size));
}

void *cairn_heap_resize(cairn_heap *heap, void *payload, size_t size) {
    return entry_resize(heap, payload, size);
}

void *cairn_heap_resize_zeroed(cairn_heap *heap, void *payload, size_t old_size, size_t size) {
    const size_t kept = payload ? old_size : 0;
    char *const resized = entry_resize(heap, payload, size);
    if (resized && size > kept) __builtin_memset(resized + kept, 0, size - kept);
    return resized;
}
