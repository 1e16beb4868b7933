// Committing pages for a request that committed memory cannot serve.
//
// A stretch is free space that would be one block if its pages were committed. Only cold blocks and
// the block being resized hold still while interrupts run, so stretches are traced along those.
#include "page_map.h"

typedef struct stretch {
    const block *start, *end;
} stretch;

// Extends `s` over `anchor` and the free space around it, or starts it anew there. Needs the lock.
static void stretch_over(const region *r, stretch *s, const block *anchor) {
    const block *const start = block_minus(anchor, space_before(r, anchor));
    const block *const next = block_successor(anchor);
    if (start > s->end) s->start = start;
    s->end = next == r->end ? next : block_plus(next, space_at(r, next));
}

static span_t stretch_span(stretch s) { return block_distance(s.start, s.end); }

// A region that `q` may not draw on can still let its block grow where it lies.
static bool stretch_serves(stretch s, const region *r, const request *q) {
    return request_allows(q, r) || (s.start <= q->growing && q->growing < s.end);
}

// The lowest stretch with room for `q`, or else the longest. Stops short if the cold blocks are no
// longer at `version`.
static stretch find_stretch(const region *r, const request *q, uint32_t version) {
    const block *growing = region_holds(r, q->growing) ? q->growing : NULL;
    block *const *link = &r->pager->cold;
    stretch s = {0}, longest = {0};
    const lock_t lock = cairn_port_lock();
    while (r->pager->version == version && (*link || growing) && stretch_span(longest) < q->room) {
        if (growing && (!*link || growing < *link)) {
            stretch_over(r, &s, growing);
            growing = NULL;
        } else {
            stretch_over(r, &s, *link);
            link = &(*link)->next;
        }
        if (stretch_span(s) > stretch_span(longest) && stretch_serves(s, r, q)) longest = s;
        lock_yield(lock);
    }
    unlock(lock);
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
    p->version++;
    p->decommitted -= high - low;
    heap->window_span = window_span_for(&heap->home);
    heap_stir(heap);
    lock_yield(lock);
    heap_stir(heap);
    cairn_core_merge(cold, &r->index, lock);
    return true;
}

// Commits the front of `s`. That is always at least a page, as merging is what puts the stretch
// where a search looks first. False if nothing was committed.
static bool thaw_stretch(cairn_heap *heap, region *r, stretch s, span_t room) {
    if (stretch_span(s) < room) return false;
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

// Owning the pages turns other requests away, so it waits until there is something to commit.
static bool make_room(cairn_heap *heap, region *r, const request *q) {
    const uint32_t version = r->pager->version;
    stretch s = find_stretch(r, q, version);
    if (stretch_span(s) < q->room && r->pager->version == version) return false;
    const lock_t lock = cairn_port_lock();
    const bool owned = pages_own(heap);
    unlock(lock);
    if (!owned) return false;
    if (r->pager->version != version) s = find_stretch(r, q, r->pager->version);
    const bool committed = thaw_stretch(heap, r, s, q->room);
    cairn_core_pages_disown(heap);
    return committed;
}

// Interrupts may take the new room, or leave some. Each further round commits more pages, so the
// rounds are at most as many as those.
void *cairn_core_serve_by_commit(cairn_heap *heap, region *r, const request *q) {
    if (!request_allows(q, r) && !region_holds(r, q->growing)) return NULL;
    void *payload = NULL;
    for (bool committed = true; committed && !payload;) {
        committed = make_room(heap, r, q);
        payload = q->attempt(heap, q);
    }
    return payload;
}

span_t cairn_core_largest_stretch(cairn_heap *heap, region *r) {
    const request any = {.room = UINT32_MAX, .only = r};
    return heap->in_hook ? 0 : stretch_span(find_stretch(r, &any, r->pager->version));
}
