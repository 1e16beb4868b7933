// A region's free blocks, by size: a list per bin, and a bit for each list that is not empty.
//
// Below 128 bytes each size has a bin. Above, there are two bins per doubling, so a block half as
// large again as a request is always in a higher bin than the request's own.
#ifndef CAIRN_CORE_INDEX_H
#define CAIRN_CORE_INDEX_H

#include "block.h"

enum {
    BIN_FIRST = SPAN_MIN / SPAN_UNIT,
    BIN_EXACT = 16, // bins below this hold one size, and are numbered by it
    BIN_END = 54,
    SPAN_EXACT = BIN_EXACT * SPAN_UNIT,
};

// Laid out so that word number `bin`, taken as a block, has that bin's head as its `next`. A list's
// first block points back there, so unlinking needs neither a special case nor the block's size.
typedef struct free_index {
    uint32_t map[2]; // from the top bit down
    uint32_t unused;
    block *heads[BIN_END - BIN_FIRST];
} free_index;

_Static_assert(offsetof(free_index, heads) == 4 * BIN_FIRST + offsetof(block, next), "see above");

STEP uint32_t bin_of(span_t span) {
    if (span < SPAN_EXACT) return span / SPAN_UNIT;
    const uint32_t shift = 30 - leading_zeros(span); // leaves the top two bits: 2 or 3
    return 2 * shift + (span >> shift) - 8;
}

INLINE block *index_anchor(const free_index *index, uint32_t bin) {
    return (block *)((uintptr_t)index + 4 * bin);
}

INLINE block *index_head(const free_index *index, uint32_t bin) {
    return index_anchor(index, bin)->next;
}

INLINE uint32_t bin_bit(uint32_t bin) { return rotate_right(0x80000000u, bin); }

INLINE void index_link(free_index *index, block *b, uint32_t bin) {
    block *const anchor = index_anchor(index, bin);
    block *const head = anchor->next;
    anchor->next = b;
    b->next = head;
    b->previous = anchor;
    if (head)
        head->previous = b;
    else
        index->map[bin / 32] |= bin_bit(bin);
}

// Makes `b` a free block. Its successor's AFTER_FREE is the caller's concern.
STEP void index_insert(free_index *index, block *b, span_t span) {
    block_tag_free(b, span);
    index_link(index, b, bin_of(span));
}

STEP void index_remove(free_index *index, const block *b) {
    block *const next = b->next, *const previous = b->previous;
    previous->next = next;
    const uintptr_t offset = (uintptr_t)previous - (uintptr_t)index;
    if (next)
        next->previous = previous;
    else if (offset < 4 * BIN_END)
        index->map[offset / 128] &= ~bin_bit(offset / 4);
}

// index_remove for a block known to be the head of `bin`.
INLINE void index_pop(free_index *index, const block *b, uint32_t bin) {
    block *const anchor = index_anchor(index, bin), *const next = b->next;
    anchor->next = next;
    if (next)
        next->previous = anchor;
    else
        index->map[bin / 32] &= ~bin_bit(bin);
}

// The first bin from `bin` up that holds a block, or zero.
INLINE uint32_t index_first_from(const free_index *index, uint32_t bin) {
    const uint32_t above = index->map[bin / 32] << bin % 32;
    if (above) return bin + leading_zeros(above);
    return bin < 32 && index->map[1] ? 32 + leading_zeros(index->map[1]) : 0;
}

// A bin whose head is at least `span`: the request's own if that will do, or else zero.
STEP uint32_t index_find(const free_index *index, span_t span) {
    const uint32_t bin = bin_of(span);
    if (span < SPAN_EXACT) return index_first_from(index, bin);
    const block *const head = index_head(index, bin);
    return head && head->header >= span ? bin : index_first_from(index, bin + 1);
}

#endif
