// The geometry of a region's pages, and the map of those that are decommitted.
//
// Decommitted pages lie inside cold blocks, which the rest of the core takes for blocks in use:
//
//   | header | next | 4 or 12 bytes | decommitted pages ... | 4 or 12 bytes |
//
// A region's last cold block may take the end guard's page with it.
#ifndef CAIRN_CORE_PAGE_MAP_H
#define CAIRN_CORE_PAGE_MAP_H

#include "core.h"
#include <cairn/pages.h>

typedef struct page {
    uintptr_t start;
    size_t size; // zero outside the table, where `start` is its nearer end
    size_t number;
} page;

enum { COLD_FRONT = 12, COLD_BACK = 4 };

// Takes a time proportional to the number of groups.
STEP page page_at(const cairn_pages *pages, uintptr_t address) {
    page pg = {(uintptr_t)pages->base, 0, 0};
    if (address < pg.start) return pg;
    for (const cairn_page_group *g = pages->groups; g < pages->groups + pages->group_count; g++) {
        const size_t before = (address - pg.start) >> __builtin_ctz((unsigned)g->size);
        if (before < g->count)
            return (page){pg.start + before * g->size, g->size, pg.number + before};
        pg.start += g->count * g->size;
        pg.number += g->count;
    }
    return pg;
}

STEP page page_first(const pager *p) { return page_at(p->pages, (uintptr_t)p->pages->base); }
STEP page page_next(const pager *p, page pg) { return page_at(p->pages, pg.start + pg.size); }

STEP bool page_is_marked(const pager *p, page pg) {
    return p->map[pg.number / 32] >> pg.number % 32 & 1;
}

// A cold block from `start` to `end` has all the whole pages between these two addresses.
STEP uintptr_t cold_lowest(const block *start) { return (uintptr_t)start + COLD_FRONT; }
STEP uintptr_t cold_highest(const region *r, const block *end) {
    return end == r->end ? (uintptr_t)end + sizeof end->header : (uintptr_t)end - COLD_BACK;
}

STEP bool page_is_inside(const region *r, page pg, const block *cold) {
    return pg.start >= cold_lowest(cold) &&
           pg.start + pg.size <= cold_highest(r, block_successor(cold));
}

// The window ends at the first region's first cold block, where a header might not be readable.
STEP span_t window_span_for(const region *home) {
    const block *const cold = home->pager ? home->pager->cold : NULL;
    return block_distance(home->first, cold ? cold : home->end);
}

// The page boundary at or below, and at or above, `address`; or else the table's nearer end.
uintptr_t cairn_core_page_floor(const pager *p, uintptr_t address);
uintptr_t cairn_core_page_ceiling(const pager *p, uintptr_t address);

// Flips the bits of the pages from `low` up to `high`. For the owner, with interrupts enabled.
void cairn_core_page_toggle(pager *p, uintptr_t low, uintptr_t high);

bool cairn_core_page_is_committed(const region *r, const void *address);

// Only the owner runs hooks or changes cold blocks and maps, so it can read them unlocked. False if
// another call is the owner. Needs the lock.
STEP bool pages_own(cairn_heap *heap) {
    const bool vacant = !heap->in_hook;
    heap->in_hook = true;
    heap_stir(heap);
    return vacant;
}

void cairn_core_pages_disown(cairn_heap *heap);

// commit.c
void *cairn_core_serve_by_commit(cairn_heap *heap, region *r, const request *q);
span_t cairn_core_largest_stretch(cairn_heap *heap, region *r);

// decommit.c
void cairn_core_merge_and_shed(block *b, free_index *index, lock_t lock);

// The configured threshold as a span; beyond any block if there is none.
STEP span_t pages_threshold(const cairn_pages *pages) {
    return pages->threshold - 1 < CAIRN_REGION_MAX
               ? span_of_bytes(pages->threshold + CAIRN_ALIGNMENT - 1)
               : UINT32_MAX;
}

#endif
