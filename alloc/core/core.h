// What the core's files offer one another. Parameters are ordered so that quick paths can jump to
// slower ones without moving registers.
#ifndef CAIRN_CORE_CORE_H
#define CAIRN_CORE_CORE_H

#include "space.h"
#include "watch.h"
#include <cairn/fault.h>

// Flags that ride in a search's lock_t.
#define SEARCH_TRY 0x80000000u     // a miss just returns null
#define SEARCH_TIDIED 0x40000000u  // the heap was tidied for this request already
#define SEARCH_END_RUN 0x20000000u // take from the run, if it still has room, and end it

// Any request, as the slow paths see it.
typedef struct request request;
typedef void *attempt_t(cairn_heap *heap, const request *q); // in committed memory

struct request {
    attempt_t *attempt;
    span_t span;
    span_t room;         // the free space that certainly serves it
    block *growing;      // the block being resized, if its own space counts; or null
    unsigned attributes; // required
    size_t alignment;    // for cairn_core_place
    region *only;        // or null
};

STEP bool request_allows(const request *q, const region *r) {
    if (q->only) return r == q->only;
    if (q->attributes) return (r->attributes & q->attributes) == q->attributes;
    return region_serves_plain(r);
}

// What a heap with several regions adds. Pointers, so that other programs link none of it.
typedef struct bank_calls {
    void (*free)(void *payload, cairn_heap *heap, lock_t lock, const void *caller);
    void *(*spill)(span_t span, cairn_heap *heap, lock_t lock); // entered unlocked
    void *(*place)(span_t span, cairn_heap *heap, lock_t lock, unsigned attributes);
    void (*merge_cached)(block *b, cairn_heap *heap, lock_t lock);
} bank_calls;

// Likewise for a region with pages.
typedef struct pager_calls {
    bool (*is_readable)(const region *r, const block *b,
                        lock_t lock);                              // may let interrupts in first
    void *(*serve)(cairn_heap *heap, region *r, const request *q); // by committing pages
    span_t (*largest)(cairn_heap *heap, region *r);                // that `serve` can provide
} pager_calls;

typedef struct pager {
    const pager_calls *calls;
    cairn_heap *heap;
    const struct cairn_pages *pages;
    span_t threshold;          // for the automatic decommit
    size_t decommitted;        // bytes
    block *cold;               // the cold blocks, in address order
    volatile uint32_t version; // counts the changes to those
    uint32_t map[];            // a bit for each page, set while it is decommitted
} pager;

STEP size_t region_consumed(const region *r) {
    return r->size - (r->pager ? r->pager->decommitted : 0);
}

// fault.c
void *cairn_core_fault(cairn_fault_kind kind, const void *pointer, lock_t lock, const void *caller);
bool cairn_core_may_lock(const void *caller); // false after reporting the fault

// Stays locked if the lock protects the heap; or else unlocks, reports and returns false.
STEP bool lock_holds(lock_t lock, const void *caller) {
    if (LIKELY(cairn_port_held(lock))) return true;
    cairn_core_fault(CAIRN_FAULT_UNPRIVILEGED, NULL, lock, caller);
    return false;
}

// system.c
void cairn_core_system_open(cairn_heap *heap);
extern heap_storage cairn_core_system;

STEP cairn_heap *system_heap(void) {
    cairn_heap *heap = &cairn_core_system.heap;
    OPAQUE(heap);
    return heap;
}

// allocate.c
void *cairn_core_alloc(span_t span, cairn_heap *heap, lock_t lock);
void *cairn_core_alloc_small(span_t span, cairn_heap *heap, lock_t lock);
void *cairn_core_alloc_other(size_t size, cairn_heap *heap, lock_t lock, const void *caller);
void *cairn_core_search(span_t span, cairn_heap *heap, lock_t lock);

// tidy.c
enum { SCAN_BLOCKS = DEFERRING ? 8 : 1 }; // of its own bin, that a request tries before it fails
void cairn_core_tidy(cairn_heap *heap, span_t span);
void *cairn_core_review(span_t span, cairn_heap *heap, lock_t lock);
void *cairn_core_strain(span_t span, cairn_heap *heap, lock_t lock);

// shortage.c
void *cairn_core_miss(span_t span, cairn_heap *heap, lock_t lock);
// Tries what the heap can do by itself: tidying, then committing pages.
STEP void *request_recover(cairn_heap *heap, const request *q) {
    if (DEFERRING) cairn_core_tidy(heap, q->room);
    void *payload = q->attempt(heap, q);
    for (region *r = &heap->home; r && !payload; r = r->next)
        if (r->pager) payload = r->pager->calls->serve(heap, r, q);
    return payload;
}

void *cairn_core_persist(cairn_heap *heap, const request *q); // after a first attempt failed
void *cairn_core_persist_simply(span_t span, cairn_heap *heap, attempt_t *attempt, block *growing);
attempt_t cairn_core_attempt_plain;

// What follows when no region has room for a plain request. Unlocked.
STEP void *miss_everywhere(span_t span, cairn_heap *heap, lock_t lock) {
    return lock & SEARCH_TRY
               ? NULL
               : cairn_core_persist_simply(span, heap, cairn_core_attempt_plain, NULL);
}

void *cairn_core_refuse(cairn_heap *heap, lock_t lock);

// place.c
bool cairn_core_describe_request(request *q, size_t size, size_t alignment);
void *cairn_core_place(cairn_heap *heap, const request *q);
void *cairn_core_serve(cairn_heap *heap, request *q, size_t size, size_t alignment,
                       const void *caller);

// free.c
region *cairn_core_locate(const void *payload, cairn_heap *heap, lock_t lock, const void *caller);
region *cairn_core_region_of(const block *b, cairn_heap *heap);
void cairn_core_release(block *b, cairn_heap *heap, lock_t lock, region *r);
void cairn_core_free_checked(void *payload, cairn_heap *heap, lock_t lock, const void *caller);

// resize.c
void *cairn_core_resize(void *payload, size_t size, cairn_heap *heap, const void *caller);
void cairn_core_copy(void *to, const void *from, span_t span);
void *cairn_core_settle(block *b, cairn_heap *heap, uint32_t state, span_t paid);

// zero.c
void *cairn_core_zero(void *payload);
void *cairn_core_alloc_zeroed(size_t size, cairn_heap *heap, lock_t lock, const void *caller);

// stats.c
span_t cairn_core_largest(cairn_heap *heap, region *r);
size_t cairn_core_consumed(const cairn_heap *heap);

#endif
