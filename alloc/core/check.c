// The integrity check. Every verdict is reached under the lock, with the heap unchanged since the
// check began, and no pointer is followed before it is known to lie in committed heap memory.
#include "cache.h"
#include "page_map.h"
#include "survey.h"
#include <cairn/inspect.h>

enum { ATTEMPTS = 4 };

// A set of blocks, counted up along the addresses and down along the lists that should hold it.
typedef struct tally {
    size_t count;
    uintptr_t addresses;
} tally;

typedef struct checker {
    cairn_heap *heap;
    watch watch;
    lock_t lock;
    cairn_finding finding;
    span_t used, claimed;
    tally unmerged;
} checker;

typedef struct region_sums {
    span_t taken, claimed;
    tally indexed;
    const block *next_cold;
    bool met_run;
} region_sums;

// These all return false to end the check.

static bool expect(checker *c, bool holds, cairn_invariant invariant, const void *address) {
    if (!holds) c->finding = (cairn_finding){CAIRN_ERROR_CORRUPT, invariant, address};
    return holds;
}

static bool pause(checker *c) {
    if (survey_pause(c->heap, &c->watch, c->lock)) return true;
    c->finding.status = CAIRN_ERROR_CHANGED;
    return false;
}

static void tally_add(tally *t, const block *b) { t->count++, t->addresses += (uintptr_t)b; }
static bool tally_is_empty(const tally *t) { return t->count == 0 && t->addresses == 0; }

static bool tally_remove(tally *t, const block *b) {
    t->addresses -= (uintptr_t)b;
    return t->count-- != 0;
}

// Whether the header and links of a block at `b` could be read.
static bool is_readable(const region *r, const block *b) {
    return r && region_could_start(r, b) && block_distance(b, r->end) >= SPAN_MIN &&
           cairn_core_page_is_committed(r, b) && cairn_core_page_is_committed(r, &b->previous);
}

static bool check_seals(checker *c) {
    const cairn_heap *const heap = c->heap;
    for (const region *r = &heap->home; r; r = r->next)
        if (!pause(c) || !expect(c, r->seal == region_seal(r), CAIRN_INVARIANT_CONTROL, r))
            return false;
    const region *const home = &heap->home;
    const span_t window = window_span_for(home);
    return expect(
        c, heap->window == (uintptr_t)block_payload(home->first) && heap->window_span == window,
        CAIRN_INVARIANT_CONTROL, &heap->window);
}

static bool check_guards(checker *c, const region *r) {
    const word_t *const low = block_footer_before(r->first);
    const bool high_holds =
        !cairn_core_page_is_committed(r, r->end) || (r->end->header & ~AFTER_FREE) == GUARD;
    return expect(c, *low == GUARD, CAIRN_INVARIANT_GUARD, low) &&
           expect(c, high_holds, CAIRN_INVARIANT_GUARD, r->end);
}

static bool check_free_block(checker *c, const region *r, const block *b, span_t span,
                             region_sums *sums) {
    const word_t *const footer = block_footer_before(block_plus(b, span));
    if (b->header == RUN_TAG)
        sums->met_run = true;
    else
        tally_add(&sums->indexed, b);
    return expect(c, !header_after_free(b->header), CAIRN_INVARIANT_MERGED, b) &&
           expect(c,
                  cairn_core_page_is_committed(r, footer) && *footer == header_free_span(b->header),
                  CAIRN_INVARIANT_BOUNDARY, footer);
}

static bool check_cold_block(checker *c, const block *b, region_sums *sums) {
    if (!expect(c, b == sums->next_cold, CAIRN_INVARIANT_PAGES, b)) return false;
    sums->next_cold = b->next;
    return true;
}

static bool check_block(checker *c, const region *r, const block *b, span_t span,
                        region_sums *sums) {
    switch (header_state(b->header)) {
    case STATE_FREE:
        return check_free_block(c, r, b, span, sums);
    case STATE_COLD:
        return check_cold_block(c, b, sums);
    case STATE_CACHED:
        tally_add(&c->unmerged, b);
        break;
    case STATE_CLAIMED: // may or may not have been charged yet
        c->claimed += span, sums->claimed += span;
        return true;
    default:
        c->used += span;
    }
    sums->taken += span;
    return true;
}

static bool check_blocks(checker *c, const region *r, region_sums *sums) {
    bool after_free = false;
    for (const block *b = r->first;;) {
        if (!pause(c)) return false;
        const bool committed = cairn_core_page_is_committed(r, b);
        if (b == r->end && !committed) return true;
        if (!expect(c, committed, CAIRN_INVARIANT_PAGES, b)) return false;
        const span_t span = b == r->end ? 0 : survey_span(r, b);
        if (!expect(c, span || b == r->end, CAIRN_INVARIANT_HEADER, b)) return false;
        const bool is_free = header_is_free(b->header);
        if (!expect(c, !(is_free && after_free), CAIRN_INVARIANT_MERGED, b) ||
            !expect(c, header_after_free(b->header) == after_free, CAIRN_INVARIANT_BOUNDARY, b))
            return false;
        if (b == r->end) return true;
        if (!pause(c) || !check_block(c, r, b, span, sums)) return false;
        after_free = is_free;
        b = block_plus(b, span);
    }
}

static bool check_bin(checker *c, const region *r, uint32_t bin, tally *indexed) {
    if (!pause(c)) return false;
    const block *previous = index_anchor(&r->index, bin);
    const bool exists = bin >= BIN_FIRST && bin <= bin_of(block_distance(r->first, r->end));
    const bool marked = index_marks(&r->index, bin), holds = exists && previous->next;
    if (!expect(c, marked == holds, CAIRN_INVARIANT_INDEX, &r->index.map[bin / 32])) return false;
    if (!holds) return true;
    for (const block *b = previous->next; b; previous = b, b = b->next) {
        if (!pause(c)) return false;
        const bool belongs = is_readable(r, b) && header_is_free(b->header) &&
                             bin_of(header_free_span(b->header)) == bin && tally_remove(indexed, b);
        if (!expect(c, belongs, CAIRN_INVARIANT_INDEX, &previous->next) ||
            !expect(c, b->previous == previous, CAIRN_INVARIANT_INDEX, &b->previous))
            return false;
    }
    return true;
}

static bool check_index(checker *c, const region *r, region_sums *sums) {
    const free_index *const index = &r->index;
    const free_run *const run = &r->run;
    for (uint32_t bin = 0; bin < 64; bin++)
        if (!check_bin(c, r, bin, &sums->indexed)) return false;
    const bool run_holds =
        run->start ? sums->met_run && run->limit <= block_minus(run->end, SPAN_MIN) : !run->limit;
    return expect(c, tally_is_empty(&sums->indexed), CAIRN_INVARIANT_INDEX, index) &&
           expect(c, run_holds, CAIRN_INVARIANT_INDEX, run);
}

// The map has a set bit for exactly the pages that the cold blocks cover.
static bool check_page_map(checker *c, const region *r) {
    const pager *const p = r->pager;
    if (!p || c->heap->in_hook) return true; // the owner changes the map with interrupts enabled
    const block *cold = p->cold;
    size_t decommitted = 0;
    for (page pg = page_first(p); pg.size; pg = page_next(p, pg)) {
        if (!pause(c)) return false;
        if (cold && pg.start >= (uintptr_t)block_successor(cold)) cold = cold->next;
        const bool covered = cold && page_is_inside(r, pg, cold);
        if (!expect(c, page_is_marked(p, pg) == covered, CAIRN_INVARIANT_PAGES,
                    &p->map[pg.number / 32]))
            return false;
        decommitted += covered ? pg.size : 0;
    }
    return expect(c, decommitted == p->decommitted, CAIRN_INVARIANT_PAGES, &p->decommitted);
}

static bool check_region(checker *c, const region *r) {
    region_sums sums = {.next_cold = r->pager ? r->pager->cold : NULL};
    if (!r->first) return true; // being added
    return pause(c) && check_guards(c, r) && check_blocks(c, r, &sums) &&
           expect(c, !sums.next_cold, CAIRN_INVARIANT_PAGES, r->pager) &&
           check_index(c, r, &sums) &&
           expect(c, r == &c->heap->home || r->taken - sums.taken <= sums.claimed,
                  CAIRN_INVARIANT_TOTALS, &r->taken) &&
           check_page_map(c, r);
}

static bool check_cache(checker *c) {
    cairn_heap *const heap = c->heap;
    const size_t count = c->unmerged.count;
    for (slot_t slot = -CACHE_SLOTS; slot < 0; slot++) {
        const header_t expected = header_make(slot_span(slot), STATE_CACHED);
        if (!pause(c)) return false;
        for (cached *const *link = cache_list(heap, slot); *link; link = &(*link)->next) {
            if (!pause(c)) return false;
            const block *const b = block_of(*link);
            const bool belongs = is_readable(heap_region_of(heap, b), b) &&
                                 (b->header & ~AFTER_FREE) == expected &&
                                 tally_remove(&c->unmerged, b);
            if (!expect(c, belongs, CAIRN_INVARIANT_CACHE, link)) return false;
        }
    }
    return expect(c, tally_is_empty(&c->unmerged), CAIRN_INVARIANT_CACHE,
                  cache_list(heap, -CACHE_SLOTS)) &&
           expect(c, ledger_cached(heap) == count, CAIRN_INVARIANT_TOTALS, &heap->ledger);
}

static bool check_heap(checker *c) {
    const cairn_heap *const heap = c->heap;
    if (!heap->home.first && !heap->home.seal) return true; // a system heap that has no memory
    if (!check_seals(c)) return false;
    for (const region *r = &c->heap->home; r; r = r->next)
        if (!check_region(c, r)) return false;
    const span_t used = ledger_used(c->heap);
    return check_cache(c) && expect(c, used - c->used <= c->claimed && used <= c->heap->peak,
                                    CAIRN_INVARIANT_TOTALS, &c->heap->ledger);
}

BLAMING cairn_finding cairn_heap_check(cairn_heap *heap) {
    cairn_finding finding = {CAIRN_ERROR_UNPRIVILEGED, CAIRN_INVARIANT_NONE, NULL};
    if (!cairn_core_may_lock(CALLER)) return finding;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        checker c = {.heap = heap};
        c.lock = cairn_port_lock();
        c.watch = watch_start(heap);
        check_heap(&c);
        unlock(c.lock);
        finding = c.finding;
        if (finding.status != CAIRN_ERROR_CHANGED) break;
    }
    return finding;
}
