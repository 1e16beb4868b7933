// Statistics, worked out from the ledger and the index when they are asked for.
#include "core.h"
#include <cairn/inspect.h>

// The largest block that a search would find: the best of those that it tries in the top bin.
static span_t largest_indexed(const free_index *index) {
    const lock_t lock = cairn_port_lock();
    const uint32_t word = index->map[1] ? 1 : 0, bits = index->map[word];
    const block *b = bits ? index_head(index, 32 * word + leading_zeros(bits & -bits)) : NULL;
    span_t largest = 0;
    for (uint32_t left = SCAN_BLOCKS; b && left; left--, b = b->next)
        if (b->header > largest) largest = b->header;
    cairn_port_unlock(lock);
    return largest;
}

// The heap is tidy.
span_t cairn_core_largest(cairn_heap *heap, region *r) {
    const span_t committed = largest_indexed(&r->index);
    const span_t paged = r->pager ? r->pager->calls->largest(heap, r) : 0;
    return committed > paged ? committed : paged;
}

size_t cairn_core_consumed(const cairn_heap *heap) {
    size_t consumed = 0;
    for (const region *r = &heap->home; r; r = r->next) consumed += region_consumed(r);
    return consumed;
}

cairn_stats cairn_heap_stats(cairn_heap *heap) {
    cairn_stats stats = {0};
    if (!cairn_core_may_lock(CALLER)) return stats;
    cairn_core_tidy(heap, SPAN_MIN);
    for (region *r = &heap->home; r; r = r->next) {
        const span_t largest = region_serves_plain(heap, r) ? cairn_core_largest(heap, r) : 0;
        if (largest && span_usable(largest) > stats.largest) stats.largest = span_usable(largest);
    }
    const lock_t lock = cairn_port_lock();
    for (const region *r = &heap->home; r; r = r->next)
        stats.free += span_bytes(block_distance(r->first, r->end));
    stats.used = span_bytes(ledger_used(heap));
    stats.used_peak = span_bytes(heap->peak);
    stats.consumed = cairn_core_consumed(heap);
    stats.consumed_peak = heap->consumed_peak;
    stats.failures = heap->failures;
    cairn_port_unlock(lock);
    stats.free -= stats.used;
    if (stats.consumed > stats.consumed_peak) stats.consumed_peak = stats.consumed;
    return stats;
}

void cairn_heap_reset_peaks(cairn_heap *heap) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->peak = ledger_used(heap);
    heap->ledger &= LEDGER_COUNT;
    heap->consumed_peak = 0;
    cairn_port_unlock(lock);
}
