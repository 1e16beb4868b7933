// A heap's control data. All zeros is a heap without memory, in which every quick path misses.
#ifndef CAIRN_CORE_STATE_H
#define CAIRN_CORE_STATE_H

#include "cairn_port.h"
#include "index.h"
#include <cairn/region.h>

#ifndef CAIRN_REALTIME
#define CAIRN_REALTIME 0
#endif

// Whether small blocks are served by the cache and the run, which put bookkeeping off.
#define DEFERRING (!CAIRN_REALTIME)

enum {
    CACHE_CLASSES = DEFERRING ? 32 : 1, // one per size, from SPAN_MIN up
    CACHE_BLOCKS = 64,                  // in all the classes together
    SPAN_SMALL = SPAN_MIN + (CACHE_CLASSES - 1) * SPAN_UNIT,
};

// The caller's interrupt mask. A function that takes one is entered locked, and unlocks.
typedef uint32_t lock_t;

// A free block outside the index, from whose front small requests are cut. Null when there is none.
typedef struct free_run {
    block *start;
    block *limit; // `start` may advance this far before the index is searched again
    block *end;
} free_run;

typedef struct region {
    free_index index;
    free_run run;
    block *first;
    block *end; // the guard
    struct region *next;
    struct pager *pager;
    span_t taken; // used or cached; meaningless in the first region, whose quick paths skip it
    void *memory;
    size_t size;
    unsigned attributes;
    uintptr_t seal; // lets the check trust the fields above
} region;

struct cairn_heap {
    block *cache[CACHE_CLASSES];
    uint32_t ledger; // see ledger.h
    span_t peak;
    uintptr_t window;      // free takes payloads from here ...
    uint32_t window_units; // ... for this many units without looking for their region or page
    uint8_t stirred;       // see watch.h
    bool in_hook;          // some call owns the page maps and cold blocks
    uint8_t searches;      // until the next review
    uint8_t strain;        // reviews until merging may be put off again
    const block *reserve;  // cutting the last block past this point strains the heap
    uint32_t epoch;
    size_t failures;
    size_t consumed_peak; // as of the last decommit
    cairn_oom_hook *oom_hook;
    void *oom_context;
    void *(*spill)(cairn_heap *heap,
                   span_t span); // a pointer, so one region links no code for more
    region home;
};

INLINE void *control_address(void *memory) {
    return (char *)memory + -(uintptr_t)memory % CAIRN_ALIGNMENT;
}

// After `reserved` bytes of control data and a guard word.
INLINE block *region_first_block(void *memory, size_t reserved) {
    const size_t rounded = (reserved + CAIRN_ALIGNMENT - 1) / CAIRN_ALIGNMENT * CAIRN_ALIGNMENT;
    return block_of((char *)control_address(memory) + rounded + CAIRN_ALIGNMENT);
}

INLINE block *region_end_guard(void *memory, size_t size) {
    return block_of((void *)(((uintptr_t)memory + size) / CAIRN_ALIGNMENT * CAIRN_ALIGNMENT));
}

INLINE uintptr_t region_seal(const region *r) {
    return GUARD + (uintptr_t)r->first + (uintptr_t)r->end + (uintptr_t)r->next +
           (uintptr_t)r->pager + (uintptr_t)r->memory + r->size + r->attributes;
}

INLINE bool heap_is_open(const cairn_heap *heap) { return heap->home.first != NULL; }

INLINE bool region_holds(const region *r, const block *b) {
    return (uintptr_t)b - (uintptr_t)r->first < (uintptr_t)r->end - (uintptr_t)r->first;
}

INLINE bool region_serves_plain(const cairn_heap *heap, const region *r) {
    return r == &heap->home || r->attributes & (CAIRN_REGION_DMA | CAIRN_REGION_SPILL);
}

// The region whose blocks cover `b`, or null.
INLINE region *heap_region_of(cairn_heap *heap, const block *b) {
    region *r = &heap->home;
    while (r && !region_holds(r, b)) r = r->next;
    return r;
}

// The region whose memory, control data included, holds `address`, or null.
INLINE region *heap_region_around(cairn_heap *heap, const void *address) {
    region *r = &heap->home;
    while (r && (uintptr_t)address - (uintptr_t)r->memory >= r->size) r = r->next;
    return r;
}

// One comparison covers range and alignment: stray low bits rotate to the top.
INLINE bool heap_window_holds(const cairn_heap *heap, const void *payload) {
    return rotate_right((uint32_t)((uintptr_t)payload - heap->window), 3) < heap->window_units;
}

// Lets pending interrupts in.
INLINE lock_t lock_yield(lock_t lock) {
    cairn_port_unlock(lock);
    return cairn_port_lock();
}

#endif
