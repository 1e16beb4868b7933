// Catching up on the work that the cache and the run put off, and deciding when to put it off.
//
// Unmerged blocks scatter live data, which costs nothing until memory is short. So the heap is
// tidied before each cut into its last quarter, the reserve. If it is also mostly in use by then,
// it is strained, and for a number of frees merges every block at once. That number grows with the
// use and each time the strain comes back, so one peak costs little and a heap that is always tight
// stays tidy.
#include "entry.h"

enum {
    DRAIN_BLOCKS = 16,    // merged when a request misses a full cache
    EASY_SIXTEENTHS = 11, // of the heap can be in use without strain
    STRAIN_MAX = 16384,
    RELAPSES_MAX = 4,
};

// Merges up to `budget` cached blocks, going on from the list where the last call stopped.
// Unlocked.
APART static void drain(cairn_heap *heap, uint32_t budget, lock_t lock) {
    uint32_t place = heap->drained;
    for (const uint32_t last = place + CACHE_SLOTS; place != last; place++) {
        cached **const list = cache_list(heap, ~(slot_t)(place & (CACHE_SLOTS - 1u)));
        while (*(cached *volatile *)list) {
            cairn_port_relock();
            heap->drained = (uint8_t)place;
            cached *const c = *list;
            if (UNLIKELY(!c || budget-- == 0)) {
                unlock(lock);
                if (c) return;
                break;
            }
            *list = c->next;
            heap->ledger -= LEDGER_ONE_CACHED;
            heap_stir(heap);
            if (UNLIKELY(heap->banks))
                heap->banks->merge_cached(block_of(c), heap, lock);
            else
                cairn_core_merge(block_of(c), &heap->home.index, lock);
        }
    }
}

RARE void cairn_core_retire_run(cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    block *const b = r->run.start;
    if (!b) {
        unlock(lock);
        return;
    }
    b->header = header_make(run_span(r), STATE_FREE);
    run_forget(r);
    heap_stir(heap);
    cairn_core_merge(b, &r->index, lock);
}

// Searches try only the head of a request's own bin, so a block further down that fits goes there.
INLINE void promote_fit(cairn_heap *heap, free_index *index, uint32_t bin, span_t span,
                        lock_t lock) {
    block *b = index_head_if_any(index, bin);
    for (uint32_t left = SCAN_BLOCKS; b && header_free_span(b->header) < span;)
        b = --left ? b->next : NULL;
    if (b) {
        block *const anchor = index_anchor(index, bin);
        index_remove(index, b);
        list_push(anchor, b);
        heap_stir(heap);
    }
    unlock(lock);
}

// Afterwards all free space is in the index, where a search for `span` has its best chance.
RARE void cairn_core_tidy(cairn_heap *heap, span_t span) {
    if (!DEFERRING) return;
    const lock_t lock = cairn_port_lock();
    const uint32_t waiting = ledger_cached(heap);
    unlock(lock);
    if (waiting) drain(heap, CACHE_BLOCKS, lock);
    cairn_port_relock();
    cairn_core_retire_run(heap, lock);
    const uint32_t bin = bin_of(span);
    for (region *r = &heap->home; r; r = r->next) {
        cairn_port_relock();
        promote_fit(heap, &r->index, bin, span, lock);
    }
}

// A run that would do competes with the index. A cache that is full while requests miss it holds
// the wrong sizes.
APART void *cairn_core_review(span_t span, cairn_heap *heap, lock_t lock) {
    region *const r = &heap->home;
    const span_t whole = run_span(r);
    if (whole - span < SPAN_MIN) {
        block *const b = r->run.start;
        block_clear_after_free(r->run.end);
        run_forget(r);
        return hand_out(heap, b, whole, lock);
    }
    unlock(lock);
    if (whole < span) drain(heap, DRAIN_BLOCKS, lock);
    cairn_port_relock();
    if (whole > span) {
        cairn_core_retire_run(heap, lock);
        cairn_port_relock();
    }
    return cairn_core_search(span, heap, lock | SEARCH_REVIEWED);
}

RARE void *cairn_core_strain(span_t span, cairn_heap *heap, lock_t lock) {
    lock_yield(lock);
    const span_t easy = heap->window_span / 16 * EASY_SIXTEENTHS, used = ledger_used(heap) + span;
    if (used > easy) {
        if (!heap->strain && heap->relapses < RELAPSES_MAX) heap->relapses++;
        const uint32_t strain = (used - easy) / 8 << 2 * heap->relapses;
        ledger_raise_strain(heap, strain < STRAIN_MAX ? strain : STRAIN_MAX);
    }
    unlock(lock);
    cairn_core_tidy(heap, span);
    cairn_port_relock();
    return cairn_core_search(span, heap, lock | SEARCH_REVIEWED | SEARCH_TIDIED);
}
