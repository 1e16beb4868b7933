// A heap's control data. All zeros is a heap without memory, in which every quick path misses.
#ifndef CAIRN_CORE_STATE_H
#define CAIRN_CORE_STATE_H

#include "index.h"
#include <cairn/region.h>

enum {
    SPAN_SMALL = 64,                  // smaller blocks come from the cache or the run if they can
    CACHE_SLOTS = DEFERRING ? 64 : 0, // one per span, from SPAN_MIN up
    CACHE_BLOCKS_STRAINED = 14,
    CACHE_BLOCKS = 40, // in all the classes together
};

// The payload of a cached block.
typedef struct __attribute__((may_alias)) cached {
    struct cached *next;
} cached;

// See space.h. All null when there is none.
typedef struct free_run {
    block *start;
    block *limit; // `start` may advance this far before the index is searched again
    block *end;
} free_run;

typedef struct region {
    block *first;
    block *end; // the guard
    struct region *next;
    struct pager *pager;
    uintptr_t seal; // lets the check trust the pointers above
    void *memory;
    size_t size;
    unsigned attributes;
    span_t taken; // used or cached; meaningless in the first region, whose quick paths skip it
    free_run run;
    free_index index; // last, as a small region keeps only part of it
} region;

struct cairn_heap {
    uint32_t ledger; // see ledger.h
    uint32_t peak;
    uintptr_t window;     // free takes payloads from here ...
    span_t window_span;   // ... on for this far without looking for their region or page
    const void *stirred;  // see watch.h
    uint32_t strain;      // frees until the cache may grow again; see tidy.c
    uint8_t backoff;      // doublings of the strain, for having come back
    int8_t drained;       // the list of the cache that was last drained
    bool bare;            // open, with no other region, no pages and no hook to turn to
    bool in_hook;         // some call owns the page maps and cold blocks
    const block *reserve; // cutting the last block past this point strains the heap
    uint32_t epoch;
    size_t failures;
    size_t consumed_peak; // as of the last decommit
    cairn_oom_hook *oom_hook;
    void *oom_context;
    const struct bank_calls *banks; // null with one region and no attributes
    region home;
};

// The cache's lists lie just below the heap, so that both are in short reach of one pointer.
typedef struct heap_storage {
#if DEFERRING
    cached *cache[CACHE_SLOTS];
#endif
    cairn_heap heap;
} heap_storage;

STEP region *region_of_index(free_index *index) {
    return (region *)(void *)((char *)index - offsetof(region, index));
}

STEP void *control_address(void *memory) {
    return (char *)memory + -(uintptr_t)memory % CAIRN_ALIGNMENT;
}

// How much of a control structure that ends in an index a region of `size` bytes needs.
STEP size_t control_size(size_t whole, size_t size) {
    return (whole - index_excess(size) + CAIRN_ALIGNMENT - 1) / CAIRN_ALIGNMENT * CAIRN_ALIGNMENT;
}

STEP uintptr_t region_seal(const region *r) {
    return GUARD + (uintptr_t)r->first + (uintptr_t)r->end + (uintptr_t)r->next +
           (uintptr_t)r->pager;
}

STEP bool heap_is_open(const cairn_heap *heap) { return heap->home.first != NULL; }

STEP void heap_note_recourse(cairn_heap *heap) {
    heap->bare = heap_is_open(heap) && !heap->banks && !heap->home.pager && !heap->oom_hook;
}

STEP bool region_holds(const region *r, const block *b) {
    return (uintptr_t)b - (uintptr_t)r->first < (uintptr_t)r->end - (uintptr_t)r->first;
}

// As region_holds, and a header could lie there.
STEP bool region_could_start(const region *r, const block *b) {
    return whole_units((uint32_t)((uintptr_t)b - (uintptr_t)r->first)) <
           block_distance(r->first, r->end);
}

STEP bool region_serves_plain(const region *r) {
    return r->attributes & (CAIRN_REGION_DMA | CAIRN_REGION_SPILL);
}

// The region whose blocks cover `b`, or null.
STEP region *heap_region_of(cairn_heap *heap, const block *b) {
    region *r = &heap->home;
    while (r && !region_holds(r, b)) r = r->next;
    return r;
}

// The region whose memory, control data included, holds `address`, or null.
STEP region *heap_region_around(cairn_heap *heap, const void *address) {
    region *r = &heap->home;
    while (r && (uintptr_t)address - (uintptr_t)r->memory >= r->size) r = r->next;
    return r;
}

// One comparison covers range and alignment: stray low bits rotate to the top.
STEP bool heap_window_holds(const cairn_heap *heap, const void *payload) {
    uintptr_t start = heap->window;
    span_t span = heap->window_span;
    SETTLE(span);
    return whole_units((uint32_t)((uintptr_t)payload - start)) < span;
}

#endif
