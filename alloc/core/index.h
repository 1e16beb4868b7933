// A region's free blocks, by size: a list per bin, and a bit for each list that holds any.
//
// Below 128 bytes each size has a bin. Above, there are two bins per doubling, so a block half as
// large again as a request is always in a higher bin than the request's own.
//
// When DEFERRING, a list that index_remove empties keeps its bit until a search trips over it.
#ifndef CAIRN_CORE_INDEX_H
#define CAIRN_CORE_INDEX_H

#include "block.h"
#include "lock.h"
#include "options.h"

enum {
    BIN_FIRST = SPAN_MIN,
    BIN_EXACT = 16, // bins below this hold one span, and are numbered by it
    BIN_END = 55,
};

#define TOP_BIT 0x80000000u

// Laid out so that word number `bin`, taken as a block, has that bin's head as its `next`. A list's
// first block points back there, so unlinking needs neither a special case nor the block's size.
// Heads for blocks larger than the region are never touched, and need not exist.
typedef struct free_index {
    uint32_t map[2]; // from the top bit down
    uint32_t unused;
    block *heads[BIN_END - BIN_FIRST];
} free_index;

_Static_assert(offsetof(free_index, heads) == 4 * BIN_FIRST + offsetof(block, next), "see above");

INLINE uint32_t bin_of_large(span_t span) {
    const uint32_t shift = 30 - leading_zeros(span); // leaves the top two bits: 2 or 3
    return 2 * shift + (span >> shift) + 8;
}

INLINE uint32_t bin_of(span_t span) { return span < BIN_EXACT ? span : bin_of_large(span); }
INLINE uint32_t bin_bit(uint32_t bin) { return rotate_right(TOP_BIT, bin); }

// The bytes at the end of an index that a region of `size` bytes does without.
INLINE size_t index_excess(size_t size) {
    return (BIN_END - 1 - bin_of(span_of_bytes(size - 1))) * sizeof(block *);
}

INLINE block *index_anchor(const free_index *index, uint32_t bin) {
    return (block *)((uintptr_t)index + 4 * bin);
}

INLINE block *index_head(const free_index *index, uint32_t bin) {
    return index_anchor(index, bin)->next;
}

INLINE bool index_marks(const free_index *index, uint32_t bin) {
    return index->map[bin / 32] & bin_bit(bin);
}

INLINE void index_unmark(free_index *index, uint32_t bin) { index->map[bin / 32] &= ~bin_bit(bin); }

// index_head for any bin, even one that the region is too small to have.
INLINE block *index_head_if_any(const free_index *index, uint32_t bin) {
    return index_marks(index, bin) ? index_head(index, bin) : NULL;
}

// False if the list was empty.
INLINE bool list_push(block *anchor, block *b) {
    b->previous = anchor;
    block *head = anchor->next;
    anchor->next = b;
    b->next = head;
    if (UNLIKELY(!head)) return false;
    head->previous = b;
    return true;
}

// Makes `b` a free block. Its successor's AFTER_FREE is the caller's concern.
INLINE void index_insert(free_index *index, block *b, span_t span) {
    block_tag_free(b, span);
    IN_ORDER();
    uint32_t bin = bin_of(span);
    OPAQUE(bin);
    if (!list_push(index_anchor(index, bin), b)) index->map[bin / 32] |= bin_bit(bin);
}

INLINE void index_remove(free_index *index, const block *b) {
    block *const next = b->next, *const previous = b->previous;
    previous->next = next;
    const uintptr_t offset = (uintptr_t)previous - (uintptr_t)index;
    if (next)
        next->previous = previous;
    else if (!DEFERRING && offset < 4 * BIN_END)
        index_unmark(index, offset / 4);
}

// index_remove for a block known to be the head of `bin`.
INLINE void index_pop(free_index *index, const block *b, uint32_t bin) {
    block *const anchor = index_anchor(index, bin), *const next = b->next;
    anchor->next = next;
    if (next)
        next->previous = anchor;
    else
        index_unmark(index, bin);
}

// A block of at least `span` that heads `*found_bin`, or null. Of the request's own bin, only the
// head is tried. Stays locked, but lets interrupts in after each stale bit.
INLINE block *index_find(free_index *index, span_t span, uint32_t *found_bin, lock_t lock) {
    uint32_t bin = span, marks;
    if (span < BIN_EXACT) {
        marks = index->map[0] << bin;
    } else {
        bin = bin_of_large(span);
        marks = index->map[bin / 32] << bin % 32;
        if (marks & TOP_BIT) {
            block *const head = index_head(index, bin);
            *found_bin = bin;
            if ((!DEFERRING || head) && header_free_span(head->header) >= span) return head;
            marks &= ~TOP_BIT;
        }
    }
    for (;;) {
        if (UNLIKELY(!marks)) {
            marks = index->map[1];
            if (bin >= 32 || !marks) return NULL;
            bin = 32;
        }
        const uint32_t skipped = leading_zeros(marks);
        bin += skipped;
        block *const head = index_head(index, bin);
        *found_bin = bin;
        if (!DEFERRING || LIKELY(head)) return head;
        index_unmark(index, bin);
        marks = marks << skipped & ~TOP_BIT;
        lock_yield(lock);
    }
}

#endif
