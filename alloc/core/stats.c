// Statistics, worked out from the ledger and the index when they are asked for.
#include "core.h"
#include <cairn/inspect.h>

// The best of the blocks that a search tries in `bin`, or zero.
static span_t largest_in_bin(const free_index *index, uint32_t bin) {
    const lock_t lock = cairn_port_lock();
    const block *b = index_head_if_any(index, bin);
    header_t largest = 0;
    for (uint32_t left = SCAN_BLOCKS; b && left; left--, b = b->next)
        if (b->header > largest) largest = b->header;
    unlock(lock);
    return header_free_span(largest);
}

// The heap is tidy.
span_t cairn_core_largest(cairn_heap *heap, region *r) {
    span_t committed = 0;
    for (uint32_t bin = BIN_END; !committed && bin-- > BIN_FIRST;)
        committed = largest_in_bin(&r->index, bin);
    const lock_t lock = cairn_port_lock();
    if (run_span(r) > committed) committed = run_span(r);
    unlock(lock);
    const span_t paged = r->pager ? r->pager->calls->largest(heap, r) : 0;
    return committed > paged ? committed : paged;
}

size_t cairn_core_consumed(const cairn_heap *heap) {
    size_t consumed = 0;
    for (const region *r = &heap->home; r; r = r->next) consumed += region_consumed(r);
    return consumed;
}

BLAMING cairn_stats cairn_heap_stats(cairn_heap *heap) {
    cairn_stats stats = {0};
    if (!cairn_core_may_lock(CALLER)) return stats;
    cairn_core_tidy(heap, SPAN_MIN);
    for (region *r = &heap->home; r; r = r->next) {
        const span_t largest = region_serves_plain(r) ? cairn_core_largest(heap, r) : 0;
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
    unlock(lock);
    stats.free -= stats.used;
    if (stats.consumed > stats.consumed_peak) stats.consumed_peak = stats.consumed;
    return stats;
}

BLAMING void cairn_heap_reset_peaks(cairn_heap *heap) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->peak = ledger_used(heap);
    heap->ledger &= LEDGER_COUNT;
    heap->consumed_peak = 0;
    unlock(lock);
}
