// Committing pages for a request that committed memory cannot serve.
//
// A stretch is free space that would be one block if its pages were committed. Only cold blocks and
// the block being resized hold still while interrupts run, so stretches are traced along those.
#include "page_map.h"

typedef struct stretch {
    const block *start, *end;
} stretch;

// Extends `s` over `anchor` and the free space around it, or starts it anew there.
static void stretch_over(const region *r, stretch *s, const block *anchor) {
    const lock_t lock = cairn_port_lock();
    const block *const start = block_minus(anchor, space_before(r, anchor));
    const block *const next = block_successor(anchor);
    if (start > s->end) s->start = start;
    s->end = next == r->end ? next : block_plus(next, space_at(r, next));
    unlock(lock);
}

// The lowest stretch of at least `room`, or else the longest. `growing` may be null.
static stretch find_stretch(const region *r, span_t room, const block *growing) {
    stretch s = {0}, longest = {0};
    for (const block *cold = r->pager->cold; cold || growing;) {
        if (growing && (!cold || growing < cold)) {
            stretch_over(r, &s, growing);
            growing = NULL;
        } else {
            stretch_over(r, &s, cold);
            cold = cold->next;
        }
        if (block_distance(s.start, s.end) > block_distance(longest.start, longest.end))
            longest = s;
        if (block_distance(s.start, s.end) >= room) break;
    }
    return longest;
}

// Where headers can lie, so that a second free of an old block finds nothing that looks live.
static void scrub(uintptr_t low, uintptr_t high) {
    enum { WORDS = CAIRN_PAGE_MIN / sizeof(word_t) };
    for (volatile word_t *word = (word_t *)low; word != (word_t *)high; word += WORDS)
        word[1] = 0, word[3] = 0, word[5] = 0, word[7] = 0;
}

// Frees the cold block at `link` as far as `goal`, or all of it. False if the hook failed.
static bool thaw(cairn_heap *heap, region *r, block **link, const block *goal) {
    pager *const p = r->pager;
    block *const cold = *link, *const end = block_successor(cold);
    const uintptr_t low = cairn_core_page_ceiling(p, cold_lowest(cold));
    const uintptr_t last = cairn_core_page_floor(p, cold_highest(r, end));
    uintptr_t high =
        cairn_core_page_ceiling(p, cold_lowest(goal) > low ? cold_lowest(goal) : low + 1);
    if (high > last) high = last;
    if (!p->pages->commit(p->pages->context, (void *)low, high - low)) return false;
    scrub(low, high);
    if (high > (uintptr_t)r->end) r->end->header = GUARD;
    __asm__ volatile("" : : : "memory"); // the map must not change before the guard is back
    cairn_core_page_toggle(p, low, high);

    const lock_t lock = cairn_port_lock();
    block *rest = end;
    *link = cold->next;
    if (high != last) {
        rest = (block *)(high - COLD_FRONT);
        rest->header = header_make(block_distance(rest, end), STATE_COLD);
        rest->next = cold->next;
        *link = rest;
    }
    block_reshape(cold, block_distance(cold, rest), STATE_CLAIMED);
    p->decommitted -= high - low;
    heap->window_span = window_span_for(&heap->home);
    heap_stir(heap);
    lock_yield(lock);
    heap_stir(heap);
    cairn_core_merge(cold, &r->index, lock);
    return true;
}

// Commits the front of the lowest stretch with `room`. That is always at least a page, as merging
// is what puts the stretch where a search looks first. False if nothing was committed.
static bool make_room(cairn_heap *heap, region *r, span_t room, const block *growing) {
    const stretch s = find_stretch(r, room, growing);
    if (block_distance(s.start, s.end) < room) return false;
    const block *const goal = block_plus(s.start, room);
    block **link = &r->pager->cold;
    while (*link && *link < s.start) link = &(*link)->next;
    if (!*link || *link >= s.end) return false;
    do {
        if (!thaw(heap, r, link, goal)) return false;
    } while (*link && *link < goal);
    if (r->pager->threshold / 2 < room) r->pager->threshold = 2 * room;
    return true;
}

// Interrupts may take the new room, or leave some. Each further round commits more pages, so the
// rounds are at most as many as those.
void *cairn_core_serve_by_commit(cairn_heap *heap, region *r, const request *q) {
    const block *const growing = q->growing && region_holds(r, q->growing) ? q->growing : NULL;
    if (!growing && !request_allows(q, r)) return NULL;
    void *payload = NULL;
    for (bool committed = true; committed && !payload && cairn_core_pages_own(heap);) {
        committed = make_room(heap, r, q->room, growing);
        cairn_core_pages_disown(heap);
        payload = q->attempt(heap, q);
    }
    return payload;
}

span_t cairn_core_largest_stretch(cairn_heap *heap, region *r) {
    if (!cairn_core_pages_own(heap)) return 0;
    const stretch s = find_stretch(r, UINT32_MAX, NULL);
    cairn_core_pages_disown(heap);
    return block_distance(s.start, s.end);
}
