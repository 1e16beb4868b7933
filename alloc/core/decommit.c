// Decommitting the pages inside free blocks, on request or past the threshold.
#include "page_map.h"

enum { RESTARTS = 4 }; // in one bin, when interrupts change the heap under the search

// How a free block would turn cold, joining the cold blocks that it touches.
typedef struct freeze_plan {
    block **link;          // in the list of cold blocks: to `before`, or else to the next one up
    block *before, *after; // the cold neighbours to join
    block *start, *end;    // the part of the free block that turns cold
    uintptr_t low, high;   // the pages to decommit
} freeze_plan;

// Finds the cold blocks around the free space that `plan` covers, one per masked span, and stays
// locked. False if the heap changed.
static bool find_neighbours(pager *p, const watch *w, bool joins_before, freeze_plan *plan,
                            lock_t lock) {
    block **link = &p->cold;
    while (*link && (joins_before ? block_successor(*link) : *link) < plan->start) {
        link = &(*link)->next;
        lock_yield(lock);
        if (!watch_holds(p->heap, w)) return false;
    }
    plan->link = link;
    plan->before = *link && *link < plan->start ? *link : NULL;
    block *const above = plan->before ? plan->before->next : *link;
    plan->after = above == plan->end ? above : NULL;
    return true;
}

// Narrows `plan` to the pages beyond `keep`, without reading the heap. False if there are none.
static bool choose_pages(const region *r, span_t keep, freeze_plan *plan) {
    const pager *const p = r->pager;
    const block *const b = plan->start, *const end = plan->end;
    const block *const before = plan->before, *const after = plan->after;
    const uintptr_t low = before ? cairn_core_page_floor(p, cold_highest(r, b))
                                 : cairn_core_page_ceiling(p, cold_lowest(block_plus(b, keep)));
    const uintptr_t high = after ? cairn_core_page_ceiling(p, cold_lowest(after))
                                 : cairn_core_page_floor(p, cold_highest(r, end));
    plan->low = low;
    plan->high = high;
    const uintptr_t least = span_bytes(SPAN_MIN);
    if (!before && low - COLD_FRONT >= (uintptr_t)b + least)
        plan->start = (block *)(low - COLD_FRONT);
    if (!after && high + COLD_BACK + least <= (uintptr_t)end)
        plan->end = (block *)(high + COLD_BACK);
    return low < high;
}

// The part of the block that the plan covers is claimed.
static void join_cold(cairn_heap *heap, pager *p, const freeze_plan *plan) {
    block *const cold = plan->before ? plan->before : plan->start;
    const block *const end = plan->after ? block_successor(plan->after) : plan->end;
    block *const above = plan->before ? plan->before->next : *plan->link;
    const lock_t lock = cairn_port_lock();
    cold->next = plan->after ? plan->after->next : above;
    block_reshape(cold, block_distance(cold, end), STATE_COLD);
    *plan->link = cold;
    p->version++;
    heap->window_span = window_span_for(&heap->home);
    const size_t consumed = cairn_core_consumed(heap);
    if (consumed > heap->consumed_peak) heap->consumed_peak = consumed;
    p->decommitted += plan->high - plan->low;
    heap_stir(heap);
    unlock(lock);
}

// Claims the part of the free block `b` that turns cold. The fringes never leave the index for
// longer than this masked span, so that interrupts can use them.
static void claim_middle(free_index *index, block *b, const freeze_plan *plan, lock_t lock) {
    block *const end = block_successor(b);
    index_remove(index, b);
    plan->start->header = header_make(block_distance(plan->start, plan->end), STATE_CLAIMED);
    if (plan->start != b) {
        plan->start->header |= AFTER_FREE;
        index_insert(index, b, block_distance(b, plan->start));
    }
    if (plan->end != end)
        index_insert(index, plan->end, block_distance(plan->end, end));
    else
        block_clear_after_free(end);
    unlock(lock);
}

// Returns the bytes decommitted: none if another call is running a hook.
static size_t freeze(cairn_heap *heap, region *r, block *b, const freeze_plan *plan, lock_t lock) {
    if (!pages_own(heap)) {
        unlock(lock);
        return 0;
    }
    claim_middle(&r->index, b, plan, lock);
    pager *const p = r->pager;
    join_cold(heap, p, plan);
    cairn_core_page_toggle(p, plan->low, plan->high);
    unlock(cairn_port_lock()); // a check on another core may still be reading the end guard
    p->pages->decommit(p->pages->context, (void *)plan->low, plan->high - plan->low);
    cairn_core_pages_disown(heap);
    return plan->high - plan->low;
}

// Decommits the first of a bin's leading `blocks` that is at least `least` and holds a page beyond
// `keep`. Returns the bytes decommitted.
static size_t freeze_one(cairn_heap *heap, region *r, uint32_t bin, size_t blocks, span_t least,
                         span_t keep) {
    const lock_t lock = cairn_port_lock();
    watch w = watch_start(heap);
    block *b = index_head_if_any(&r->index, bin);
    for (int restarts = 0; b && blocks-- && restarts < RESTARTS;) {
        const span_t span = header_free_span(b->header);
        freeze_plan plan = {.start = b, .end = block_plus(b, span)};
        bool fruitful = span >= least && find_neighbours(r->pager, &w, keep == 0, &plan, lock);
        unlock(lock);
        fruitful = fruitful && choose_pages(r, keep, &plan);
        cairn_port_relock();
        if (!watch_holds(heap, &w)) {
            restarts++;
            w = watch_start(heap);
            b = index_head_if_any(&r->index, bin);
        } else if (fruitful) {
            return freeze(heap, r, b, &plan, lock);
        } else {
            b = b->next;
        }
    }
    unlock(lock);
    return 0;
}

// The merged block is then the head of its bin.
void cairn_core_merge_and_shed(block *b, free_index *index, lock_t lock) {
    region *const r = region_of_index(index);
    cairn_heap *const heap = r->pager->heap;
    const span_t own = header_span(b->header), threshold = r->pager->threshold;
    const span_t merged = space_before(r, b) + own + space_at(r, block_plus(b, own));
    block_set_state(b, STATE_CLAIMED);
    lock_yield(lock);
    heap_stir(heap);
    cairn_core_merge(b, index, lock);
    if (LIKELY(merged < threshold) || cairn_port_in_handler()) return;
    freeze_one(heap, r, bin_of(merged), 1, threshold, threshold / 2 + 1);
}

// Beside a cold block, a free block can complete a page with less than a page of its own.
static span_t least_fruitful_span(const cairn_pages *pages) {
    size_t smallest = CAIRN_REGION_MAX / 2;
    for (size_t i = 0; i < pages->group_count; i++)
        if (pages->groups[i].size < smallest) smallest = pages->groups[i].size;
    return smallest > CAIRN_PAGE_MIN ? span_of_bytes(smallest - CAIRN_PAGE_MIN) : SPAN_MIN;
}

// Puts the run in the index, where the search for pages looks.
static void retire_run(cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    heap_stir(heap);
    if (r->run.start)
        cairn_core_merge(run_take(r), &r->index, lock);
    else
        unlock(lock);
}

static size_t trim_region(cairn_heap *heap, region *r) {
    size_t total = 0;
    r->pager->threshold = pages_threshold(r->pager->pages);
    for (uint32_t bin = bin_of(least_fruitful_span(r->pager->pages)); bin < BIN_END; bin++)
        for (size_t bytes; (bytes = freeze_one(heap, r, bin, SIZE_MAX, 0, 0)) != 0;) total += bytes;
    return total;
}

BLAMING size_t cairn_pages_trim(cairn_heap *heap) {
    if (!cairn_core_may_lock(CALLER) || heap->in_hook) return 0;
    cairn_core_tidy(heap, SPAN_MIN);
    retire_run(heap, cairn_port_lock());
    size_t total = 0;
    for (region *r = &heap->home; r; r = r->next)
        if (r->pager) total += trim_region(heap, r);
    return total;
}
