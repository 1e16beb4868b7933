// What the core's files offer one another. Parameters are ordered so that quick paths can jump to
// slower ones without moving registers.
#ifndef CAIRN_CORE_CORE_H
#define CAIRN_CORE_CORE_H

#include "space.h"
#include "watch.h"
#include <cairn/fault.h>

// A plain request: a size of at most REQUEST_MAX, with flags in bits that span_for shifts out.
typedef uint32_t order_t;
#define ORDER_TRY 0x80000000u    // a miss just returns null
#define ORDER_TIDIED 0x40000000u // the heap was tidied for this request already
#define ORDER_FLAGS (ORDER_TRY | ORDER_TIDIED)

// Any request, as the slow paths see it.
typedef struct request {
    void *(*attempt)(cairn_heap *heap, const struct request *request); // in committed memory
    size_t size;
    span_t room;         // the free space that certainly serves it
    size_t alignment;    // zero for the usual
    unsigned attributes; // required
    region *only;        // or null
    block *growing;      // the block being resized, whose own space counts
} request;

INLINE bool request_allows(const cairn_heap *heap, const request *q, const region *r) {
    if (q->only) return r == q->only;
    if (q->attributes) return (r->attributes & q->attributes) == q->attributes;
    return region_serves_plain(heap, r);
}

// What a region with pages does differently. Pointers, so that other programs link none of it.
typedef struct pager_calls {
    bool (*is_committed)(const region *r, const void *address);
    bool (*make_room)(cairn_heap *heap, region *r,
                      const request *q);                     // true if pages were committed
    void (*shed)(cairn_heap *heap, region *r, span_t freed); // the automatic decommit
    span_t (*largest)(cairn_heap *heap, region *r);          // that make_room can provide
} pager_calls;

typedef struct pager {
    const pager_calls *calls;
    const struct cairn_pages *pages;
    span_t threshold;   // for shed
    size_t decommitted; // bytes
    block *cold;        // the cold blocks, in address order
    uint32_t map[];     // a bit for each page, set while it is decommitted
} pager;

INLINE bool region_is_committed(const region *r, const void *address) {
    const pager *const p = r->pager;
    return !p || !p->cold || (uintptr_t)address <= (uintptr_t)p->cold ||
           p->calls->is_committed(r, address);
}

INLINE size_t region_consumed(const region *r) {
    return r->size - (r->pager ? r->pager->decommitted : 0);
}

// fault.c
void *cairn_core_fault(cairn_fault_kind kind, const void *pointer, lock_t lock, const void *caller);
bool cairn_core_may_lock(const void *caller); // false after reporting the fault

// heap.c
cairn_status cairn_core_vet(const void *memory, size_t size);
void cairn_core_region_open(region *r, void *memory, size_t size, size_t reserved,
                            unsigned attributes);
void cairn_core_heap_open(cairn_heap *heap, void *memory, size_t size, size_t reserved);

// system.c
bool cairn_core_system_open(cairn_heap *heap);
extern cairn_heap cairn_core_system;

// allocate.c
void *cairn_core_alloc_small(order_t order, cairn_heap *heap, lock_t lock);
void *cairn_core_alloc_other(size_t size, cairn_heap *heap, lock_t lock, const void *caller);
void *cairn_core_search(order_t order, cairn_heap *heap, lock_t lock);

// tidy.c
enum { SCAN_BLOCKS = DEFERRING ? 8 : 1 }; // of its own bin, that a request tries before it fails
void cairn_core_flush(cairn_heap *heap);
void cairn_core_tidy(cairn_heap *heap, span_t span);
void *cairn_core_review(order_t order, cairn_heap *heap, lock_t lock);
void *cairn_core_strain(order_t order, cairn_heap *heap, lock_t lock, const block *cut_end);

// shortage.c
void *cairn_core_miss(order_t order, cairn_heap *heap, lock_t lock);
void *cairn_core_recover(cairn_heap *heap, const request *q, bool look_again);
void *cairn_core_persist(cairn_heap *heap, const request *q); // after a first attempt failed
void *cairn_core_refuse(cairn_heap *heap, const void *caller);

// place.c
bool cairn_core_describe_request(request *q, size_t size, size_t alignment);
void *cairn_core_place(cairn_heap *heap, const request *q);
void *cairn_core_serve(cairn_heap *heap, request *q, size_t size, size_t alignment,
                       const void *caller);
block *cairn_core_skip(cairn_heap *heap, region *r, block *start, span_t gap, span_t span);
void cairn_core_settle(cairn_heap *heap, region *r, block *b, span_t span, uint32_t state);

// free.c
region *cairn_core_locate(const void *payload, cairn_heap *heap, lock_t lock, const void *caller);
void cairn_core_free_other(void *payload, cairn_heap *heap, lock_t lock, const void *caller);

// resize.c
void *cairn_core_resize(void *payload, size_t size, cairn_heap *heap, const void *caller);

// zero.c
void *cairn_core_zero(void *payload, size_t size);

// stats.c
span_t cairn_core_largest(cairn_heap *heap, region *r);
size_t cairn_core_consumed(const cairn_heap *heap);

#endif
