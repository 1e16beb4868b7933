// Catching up on the work that the cache and the run put off, and deciding when to put it off.
//
// Unmerged blocks and the run scatter live data, which costs nothing until memory is short. So a
// heap that has had to cut into its reserve is strained for a while, longer the deeper the cut, and
// meanwhile merges at once and searches for every request.
#include "core.h"

enum {
    REVIEW_PERIOD = 64, // searches
    RESERVE_STEPS = 8,  // a cut n steps deep strains the heap for n * n reviews
};

void cairn_core_flush(cairn_heap *heap) {
    if (!DEFERRING) return;
    uint32_t budget = CACHE_BLOCKS; // interrupts may keep filling the cache
    for (block **list = heap->cache; list < heap->cache + CACHE_CLASSES; list++) {
        while (*(block *volatile *)list) {
            const lock_t lock = cairn_port_lock();
            block *const b = *list;
            if (UNLIKELY(!b || budget-- == 0)) {
                cairn_port_unlock(lock);
                if (b) return;
                break;
            }
            *list = b->next;
            heap->ledger -= LEDGER_ONE_CACHED;
            heap_stir(heap);
            region *r = &heap->home;
            if (UNLIKELY(r->next)) {
                r = heap_region_of(heap, b);
                r->taken -= header_span(b->header);
            }
            cairn_core_merge(b, r, lock, b->header);
        }
    }
}

// Searches look only at the head of a request's own bin, so a block further down that fits goes
// there.
static void promote_fit(cairn_heap *heap, free_index *index, span_t span) {
    const uint32_t bin = bin_of(span);
    const lock_t lock = cairn_port_lock();
    block *b = index_head(index, bin);
    for (uint32_t left = SCAN_BLOCKS; b && b->header < span;) b = --left ? b->next : NULL;
    if (b) {
        index_remove(index, b);
        index_link(index, b, bin);
        heap_stir(heap);
    }
    cairn_port_unlock(lock);
}

// Afterwards all free space is in the index, where a search for `span` has its best chance.
RARE void cairn_core_tidy(cairn_heap *heap, span_t span) {
    if (!DEFERRING) return;
    cairn_core_flush(heap);
    for (region *r = &heap->home; r; r = r->next) {
        const lock_t lock = cairn_port_lock();
        if (r->run.start) {
            run_retire(r);
            heap_stir(heap);
        }
        cairn_port_unlock(lock);
        promote_fit(heap, &r->index, span);
    }
}

// A cache that is half full while requests keep missing it holds the wrong sizes.
RARE void *cairn_core_review(order_t order, cairn_heap *heap, lock_t lock) {
    heap->searches = REVIEW_PERIOD;
    if (heap->strain) ledger_set_strain(heap, heap->strain - 1u);
    if (ledger_cached(heap) >= CACHE_BLOCKS / 2) {
        cairn_port_unlock(lock);
        cairn_core_flush(heap);
        lock = cairn_port_lock();
        heap->searches = REVIEW_PERIOD; // so that interrupts cannot send the search back here
    }
    return cairn_core_search(order, heap, lock);
}

RARE void *cairn_core_strain(order_t order, cairn_heap *heap, lock_t lock, const block *cut_end) {
    heap_stir(heap); // the search may have retired the run
    cairn_port_unlock(lock);
    const span_t step = block_distance(heap->reserve, heap->home.end) / RESERVE_STEPS;
    uint32_t depth = 0;
    for (span_t cut = block_distance(heap->reserve, cut_end); cut > step; cut -= step) depth++;

    lock = cairn_port_lock();
    if (depth * depth > heap->strain) ledger_set_strain(heap, depth * depth);
    cairn_port_unlock(lock);
    if (depth) cairn_core_tidy(heap, span_for(order));
    return cairn_core_search(order | ORDER_TIDIED, heap, cairn_port_lock());
}
