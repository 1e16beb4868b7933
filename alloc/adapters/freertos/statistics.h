// FreeRTOS's figures. Those in bytes cover the whole system heap, malloc's blocks included.
#ifndef CAIRN_FREERTOS_STATISTICS_H
#define CAIRN_FREERTOS_STATISTICS_H

#include "counts.h"
#include <cairn/inspect.h>

enum { SURVEY_ATTEMPTS = 4 };

static size_t least_ever_free(const cairn_stats *stats) {
    return stats->free + stats->used - stats->used_peak;
}

size_t xPortGetFreeHeapSize(void) { return cairn_heap_stats(route_settled_heap()).free; }

size_t xPortGetMinimumEverFreeHeapSize(void) {
    const cairn_stats stats = cairn_heap_stats(route_settled_heap());
    return least_ever_free(&stats);
}

void xPortResetHeapMinimumEverFreeHeapSize(void) { cairn_heap_reset_peaks(route_settled_heap()); }

static bool note_free_block(void *context, const cairn_block_info *info) {
    HeapStats_t *const figures = context;
    if (info->state != CAIRN_BLOCK_FREE && info->state != CAIRN_BLOCK_DECOMMITTED) return true;
    figures->xNumberOfFreeBlocks++;
    if (info->size < figures->xSizeOfSmallestFreeBlockInBytes)
        figures->xSizeOfSmallestFreeBlockInBytes = info->size;
    return true;
}

static cairn_status survey(cairn_heap *heap, HeapStats_t *figures) {
    const cairn_stats stats = cairn_heap_stats(heap);
    *figures = (HeapStats_t){.xAvailableHeapSpaceInBytes = stats.free,
                             .xSizeOfLargestFreeBlockInBytes = stats.largest,
                             .xSizeOfSmallestFreeBlockInBytes = SIZE_MAX,
                             .xMinimumEverFreeBytesRemaining = least_ever_free(&stats),
                             .xNumberOfSuccessfulAllocations = allocation_count,
                             .xNumberOfSuccessfulFrees = free_count};
    return cairn_heap_walk(heap, note_free_block, figures);
}

// Interrupts stay enabled, and one that uses the heap cuts a walk short.
void vPortGetHeapStats(HeapStats_t *figures) {
    hold_tasks();
    for (int left = SURVEY_ATTEMPTS; left > 0; left--)
        if (survey(route_settled_heap(), figures) != CAIRN_ERROR_CHANGED) break;
    release_tasks();
}

// The blocks stay, since the C library and the program own some of them.
void vPortHeapResetState(void) {
    allocation_count = free_count = 0;
    xPortResetHeapMinimumEverFreeHeapSize();
}

#endif
