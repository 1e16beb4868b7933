#include "survey.h"

#include "bytes.h"
#include "test.h"

typedef struct tally {
    const void *memory;
    size_t size;
    survey totals;
    const uint8_t *next; // where a block that touches the last one would start
    cairn_block_state last_state;
    size_t gap; // whole bytes of the gap that the last block ends
} tally;

static void count_free(tally *count, const cairn_block_info *block) {
    size_t whole = block->size + CAIRN_BLOCK_OVERHEAD;
    bool joins = count->gap != 0 && block->address == count->next;
    count->gap = joins ? count->gap + whole : whole;
    count->totals.free += whole;
    count->totals.gaps += !joins;
    count->totals.unmerged +=
        joins && block->state == CAIRN_BLOCK_FREE && count->last_state == CAIRN_BLOCK_FREE;
    count->totals.largest_gap =
        larger_of(count->totals.largest_gap, count->gap - CAIRN_BLOCK_OVERHEAD);
}

static void count_used(tally *count, const cairn_block_info *block) {
    size_t whole = block->size + CAIRN_BLOCK_OVERHEAD;
    count->gap = 0;
    count->totals.used += whole;
    if (block->state == CAIRN_BLOCK_INTERNAL) count->totals.internal += whole;
    if (block->state == CAIRN_BLOCK_USED) count->totals.live_blocks++;
}

static bool count_block(void *context, const cairn_block_info *block) {
    tally *count = context;
    if (!lies_within(block->address, count->memory, count->size)) return true;
    if (block->state == CAIRN_BLOCK_FREE || block->state == CAIRN_BLOCK_DECOMMITTED)
        count_free(count, block);
    else
        count_used(count, block);
    count->next = (const uint8_t *)block->address + block->size + CAIRN_BLOCK_OVERHEAD;
    count->last_state = block->state;
    return true;
}

survey survey_range(cairn_heap *heap, const void *memory, size_t size) {
    tally count = {.memory = memory, .size = size};
    EXPECT_EQ(cairn_heap_walk(heap, count_block, &count), CAIRN_OK);
    return count.totals;
}

survey survey_heap(cairn_heap *heap) { return survey_range(heap, NULL, SIZE_MAX); }

static bool stop_at_state(void *context, const cairn_block_info *block) {
    cairn_block_info *wanted = context;
    if (block->state == wanted->state) *wanted = *block;
    return wanted->address == NULL;
}

cairn_block_info survey_first(cairn_heap *heap, cairn_block_state state) {
    cairn_block_info found = {.state = state};
    EXPECT_EQ(cairn_heap_walk(heap, stop_at_state, &found), CAIRN_OK);
    EXPECT(found.address);
    return found;
}

void expect_sound(cairn_heap *heap) {
    cairn_finding finding = cairn_heap_check(heap);
    if (finding.status == CAIRN_ERROR_CORRUPT) {
        test_report("bytes past the heap's handle", (uintptr_t)finding.address - (uintptr_t)heap);
        test_fail(cairn_invariant_describe(finding.broken));
    }
    EXPECT_EQ(finding.status, CAIRN_OK);
}

cairn_stats expect_true_stats(cairn_heap *heap) {
    expect_sound(heap);
    cairn_stats stats = cairn_heap_stats(heap);
    survey walked = survey_heap(heap);
    EXPECT_EQ(stats.used, walked.used);
    EXPECT_EQ(stats.free, walked.free);
    EXPECT_EQ(walked.unmerged, 0);
    EXPECT_LE(stats.used, stats.used_peak);
    EXPECT_LE(stats.consumed, stats.consumed_peak);
    EXPECT_LE(stats.largest, walked.largest_gap);
    expect_sound(heap);
    return stats;
}

void expect_exact_largest(cairn_heap *heap) {
    size_t largest = cairn_heap_stats(heap).largest;
    test_note("largest", largest);
    EXPECT(!cairn_heap_alloc(heap, largest + 1));
    if (largest == 0) return;
    void *block = cairn_heap_alloc(heap, largest);
    EXPECT(block);
    cairn_heap_free(heap, block);
}

void expect_restored(cairn_heap *heap, const cairn_stats *before) {
    cairn_stats now = expect_true_stats(heap);
    EXPECT_EQ(now.used, before->used);
    EXPECT_EQ(now.free, before->free);
    EXPECT_EQ(now.largest, before->largest);
}
