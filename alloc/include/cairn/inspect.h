// Looking at a heap: statistics, a walk over the blocks, and an integrity check.
#ifndef CAIRN_INSPECT_H
#define CAIRN_INSPECT_H

#include <cairn/heap.h>

#ifdef __cplusplus
extern "C" {
#endif

// `used` and `free` count whole blocks, CAIRN_BLOCK_OVERHEAD included, so their sum changes only
// when a region is added. While a resize moves a block, both copies are in use, unless it slides
// into its neighbours.
typedef struct cairn_stats {
    size_t used;
    size_t used_peak;
    size_t free;     // decommitted pages included
    size_t consumed; // the regions' bytes, less the decommitted pages
    size_t consumed_peak;
    size_t largest;  // cairn_heap_alloc serves this size and refuses one byte more; 0 if full
    size_t failures; // requests refused
} cairn_stats;

// Finishes any merging that was put off, then reads the figures. `largest` assumes that commit
// hooks succeed and that no interrupt uses the heap meanwhile.
cairn_stats cairn_heap_stats(cairn_heap *heap);

// Lowers both peaks to the present figures.
void cairn_heap_reset_peaks(cairn_heap *heap);

typedef enum cairn_block_state {
    CAIRN_BLOCK_USED,
    CAIRN_BLOCK_FREE,        // may lie beside another free block, where merging was put off
    CAIRN_BLOCK_DECOMMITTED, // free, and not to be read
    CAIRN_BLOCK_INTERNAL,    // in use by the heap: a page table, or held by a call in progress
} cairn_block_state;

typedef struct cairn_block_info {
    void *address;
    size_t size; // usable bytes
    cairn_block_state state;
} cairn_block_info;

// Runs with the caller's interrupt mask. False ends the walk.
typedef bool cairn_block_visitor(void *context, const cairn_block_info *block);

// Visits every block, region by region and in address order, masking interrupts for one block at a
// time. Ends early as CAIRN_ERROR_CHANGED if an interrupt or the visitor changes the heap, or as
// CAIRN_ERROR_CORRUPT at a header that makes no sense. Each block was real when it was read.
cairn_status cairn_heap_walk(cairn_heap *heap, cairn_block_visitor *visit, void *context);

typedef enum cairn_invariant {
    CAIRN_INVARIANT_NONE,
    CAIRN_INVARIANT_CONTROL,  // the control data describes the regions
    CAIRN_INVARIANT_GUARD,    // the words at a region's two ends are intact
    CAIRN_INVARIANT_HEADER,   // a header has a known state and a size that fits its region
    CAIRN_INVARIANT_BOUNDARY, // a free block's footer and its successor's flag agree with it
    CAIRN_INVARIANT_MERGED,   // no two indexed free blocks touch
    CAIRN_INVARIANT_INDEX,    // each free block is linked once, in the list for its size
    CAIRN_INVARIANT_CACHE,    // each unmerged block is linked once, in the list for its size
    CAIRN_INVARIANT_TOTALS,   // the statistics equal the sum of the blocks
    CAIRN_INVARIANT_PAGES,    // the page map agrees with the blocks
} cairn_invariant;

typedef struct cairn_finding {
    cairn_status status;    // CAIRN_OK, CAIRN_ERROR_CORRUPT, _CHANGED or _UNPRIVILEGED
    cairn_invariant broken; // when corrupt
    const void *address;    // when corrupt: the header, link or control word at fault
} cairn_finding;

// Checks every invariant, in a time proportional to the number of blocks, masking interrupts for
// one block at a time. It changes no block, list or statistic: like the walk, it writes only the
// two words by which it notices changes. If the heap changes it starts again, a few times, then
// gives up as CAIRN_ERROR_CHANGED; a change is never reported as corruption.
cairn_finding cairn_heap_check(cairn_heap *heap);

// A constant phrase in lower case that says what is wrong, for any value.
const char *cairn_invariant_describe(cairn_invariant invariant);

#ifdef __cplusplus
}
#endif
#endif
