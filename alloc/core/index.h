// A region's free blocks, by size: a list per bin, and a bit for each list that holds any.
#ifndef CAIRN_CORE_INDEX_H
#define CAIRN_CORE_INDEX_H

#include "bins.h"
#include "lock.h"

// Laid out so that word number `bin`, taken as a block, has that bin's head as its `next`. A list's
// first block points back there, so unlinking needs neither a special case nor the block's size.
// Heads for blocks larger than the region are never touched, and need not exist.
typedef struct free_index {
    uint32_t map[2];
    void (*merge_freed)(block *b, struct free_index *index, lock_t lock); // may also decommit
    block *heads[BIN_END - BIN_FIRST];
} free_index;

_Static_assert(offsetof(free_index, heads) == 4 * BIN_FIRST + offsetof(block, next), "see above");

// The bytes at the end of an index that a region of `size` bytes does without.
STEP size_t index_excess(size_t size) {
    return (BIN_END - 1 - bin_of(span_of_bytes(size - 1))) * sizeof(block *);
}

STEP block *index_anchor(const free_index *index, uint32_t bin) {
    return (block *)((uintptr_t)index + 4 * bin);
}

STEP block *index_head(const free_index *index, uint32_t bin) {
    return index_anchor(index, bin)->next;
}

STEP bool index_marks(const free_index *index, uint32_t bin) {
    return index->map[bin / 32] & bin_bit(bin);
}

STEP void index_unmark(free_index *index, uint32_t bin) { index->map[bin / 32] &= ~bin_bit(bin); }

// index_head for any bin, even one that the region is too small to have.
STEP block *index_head_if_any(const free_index *index, uint32_t bin) {
    return index_marks(index, bin) ? index_head(index, bin) : NULL;
}

// False if the list was empty.
STEP bool list_push(block *anchor, block *b) {
    IN_ORDER();
    b->previous = anchor;
    block *head = anchor->next;
    anchor->next = b;
    b->next = head;
    if (LIKELY(!head)) return false;
    head->previous = b;
    return true;
}

// Makes `b` a free block. Its successor's AFTER_FREE is the caller's concern.
STEP void index_insert(free_index *index, block *b, span_t span) {
    block_tag_free(b, span);
    uint32_t bin = bin_of(span);
    if (!list_push(index_anchor(index, bin), b)) index->map[bin / 32] |= bin_bit(bin);
}

// False if `b` was the last.
STEP bool list_unlink(const block *b) {
    block *const next = b->next, *const previous = b->previous;
    previous->next = next;
    if (LIKELY(!next)) return false;
    next->previous = previous;
    return true;
}

STEP void index_remove(free_index *index, const block *b) {
    const uintptr_t offset = (uintptr_t)b->previous - (uintptr_t)index;
    if (!list_unlink(b) && LIKELY(offset < 4 * BIN_END)) index_unmark(index, offset / 4);
}

// The bit of a bin below BIN_EXACT, from its anchor.
STEP uint32_t anchor_bit(const free_index *index, const block *anchor) {
    return bin_bit((uint32_t)((uintptr_t)anchor - (uintptr_t)index) / 4);
}

// index_insert below BIN_EXACT, in four registers.
STEP void index_insert_exact(free_index *index, block *b, span_t span) {
    block_tag_free(b, span);
    block *anchor = index_anchor(index, span);
    SETTLE(anchor);
    if (list_push(anchor, b)) return;
    const uint32_t bit = anchor_bit(index, anchor);
    index->map[0] |= bit;
}

// index_remove for the head of a bin below BIN_EXACT, in four registers.
STEP void index_pop_exact(free_index *index, const block *b) {
    const block *const anchor = b->previous;
    if (list_unlink(b)) return;
    const uint32_t bit = anchor_bit(index, anchor);
    index->map[0] &= ~bit;
}

// A block of at least `span` that heads `*bin`, or null. `*bin` starts as the request's own, of
// which only the head is tried.
STEP block *index_find(const free_index *index, span_t span, uint32_t *bin) {
    uint32_t marks = marks_from(index->map[*bin / 32], *bin);
    block *head;
    if (EXPECT(marks & OWN_MARK, !DEFERRING)) {
        head = index_head(index, *bin);
        ASSUME(head);
        if (UNLIKELY(header_free_span(head->header) >= span)) return head;
        marks &= ~OWN_MARK;
    }
    if (EXPECT(!marks, !DEFERRING)) {
        marks = index->map[1];
        if (UNLIKELY(*bin >= 32 || !marks)) return NULL;
        *bin = 32;
    }
    *bin += marks_first(marks);
    head = index_head(index, *bin);
    ASSUME(head);
    return head;
}

// index_remove for a block known to be the head of `bin`.
STEP void index_pop(free_index *index, const block *b, uint32_t bin) {
    block *const anchor = index_anchor(index, bin), *const next = b->next;
    anchor->next = next;
    if (UNLIKELY(next))
        next->previous = anchor;
    else
        index_unmark(index, bin);
}

#endif
