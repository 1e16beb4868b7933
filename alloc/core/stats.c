// Statistics, worked out from the ledger and the index when they are asked for.
#include "core.h"
#include <cairn/inspect.h>

// The highest bin that holds a block, if any does. Needs the lock.
static uint32_t top_bin(const free_index *index) {
    uint32_t bin = index->map[1] ? 32 : 0;
    for (uint32_t step = 16; step; step /= 2)
        if (marks_from(index->map[bin / 32], bin + step)) bin += step;
    return bin;
}

// The run, or the best of the blocks that a search tries in the top bin; or zero.
static span_t largest_committed(const region *r) {
    const lock_t lock = cairn_port_lock();
    const block *b = index_head_if_any(&r->index, top_bin(&r->index));
    header_t largest = header_make(run_span(r), STATE_FREE);
    for (uint32_t left = SCAN_BLOCKS; b && left; left--, b = b->next)
        if (b->header > largest) largest = b->header;
    unlock(lock);
    return header_free_span(largest);
}

// The heap is tidy.
span_t cairn_core_largest(cairn_heap *heap, region *r) {
    const span_t committed = largest_committed(r);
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
