// What a walk says about a heap, and the expectations that rest on it.
#ifndef SURVEY_H
#define SURVEY_H

#include <cairn/inspect.h>
#include <stdint.h>

// A gap is a stretch of free and decommitted blocks, as large as it would be once merged.
typedef struct survey {
    size_t used; // whole blocks, as in cairn_stats
    size_t free;
    size_t internal; // part of `used`
    size_t live_blocks;
    size_t unmerged; // free blocks that follow a free block
    size_t gaps;
    size_t largest_gap; // usable bytes
} survey;

// Neither merges anything. The second counts only the blocks that start in the range.
survey survey_heap(cairn_heap *heap);
survey survey_range(cairn_heap *heap, const void *memory, size_t size);

// The first block in `state`, which must exist.
cairn_block_info survey_first(cairn_heap *heap, cairn_block_state state);

// Expects the integrity check to pass.
void expect_sound(cairn_heap *heap);

// Expects that too, and statistics that equal a walk. This merges whatever was put off.
cairn_stats expect_true_stats(cairn_heap *heap);

// Expects `largest` to be served and one byte more refused. Moves the peaks and the failure count.
void expect_exact_largest(cairn_heap *heap);

// Expects the heap to have as much room, in as large a piece, as it had `before`.
void expect_restored(cairn_heap *heap, const cairn_stats *before);

#endif
