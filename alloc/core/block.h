// The block format. Nothing else reads or writes a header's fields.
//
//   in use   | header | the program's bytes ...             |
//   cached   | header | next | ...                          |
//   free     | header | next | previous | ...      | footer |
//
// A header lies 4 bytes below a multiple of 8:
//
//    31          30                 8 7       0
//   | AFTER_FREE | size in 8-byte units | state |
//
// A free block's state is zero and it never follows another, so its header, and the copy in its
// footer, is just its span. Only blocks in use have an odd state. Links are even, so whatever the
// heap writes over the header of a freed block, that block never looks live again.
#ifndef CAIRN_CORE_BLOCK_H
#define CAIRN_CORE_BLOCK_H

#include "bits.h"
#include <cairn/heap.h>

// A size as headers hold it: 8-byte units, shifted past the state.
typedef uint32_t span_t;
typedef uint32_t header_t __attribute__((may_alias));

typedef struct __attribute__((may_alias)) block {
    header_t header;
    struct block *next;
    struct block *previous;
} block;

_Static_assert(sizeof(block) == 12, "Cairn needs 32-bit pointers");

enum {
    STATE_FREE = 0,    // in the index, or the run
    STATE_USED = 1,    // the seven bits above hold the attributes that were asked for
    STATE_CACHED = 2,  // freed, but not merged yet
    STATE_CLAIMED = 4, // belongs to a call that has dropped the lock
    STATE_COLD = 6,    // free, and its pages are decommitted
    STATE_OWN = 8,     // the heap's own data
    STATE_END = 10,    // the guard after a region's last block
    STATE_MASK = 0xff,
    STATE_BITS = 8,
    SPAN_UNIT = 1 << STATE_BITS,
    SPAN_MIN = 2 * SPAN_UNIT,
    SPAN_PER_BYTE = SPAN_UNIT / CAIRN_ALIGNMENT,
    RUN_TAG = 0, // the run's header and footer: a free block whose size is kept elsewhere
};

#define AFTER_FREE 0x80000000u
#define GUARD (0x6ca19e00u | STATE_END)

// No block is larger.
#define REQUEST_MAX (CAIRN_REGION_MAX - 2 * CAIRN_ALIGNMENT)

INLINE span_t span_of_bytes(size_t bytes) { return (span_t)bytes * SPAN_PER_BYTE; }
INLINE size_t span_bytes(span_t span) { return span / SPAN_PER_BYTE; }
INLINE size_t span_usable(span_t span) { return span_bytes(span) - CAIRN_BLOCK_OVERHEAD; }

// The span that holds `size` bytes, where that is above 4 and at most REQUEST_MAX.
INLINE span_t span_rounded(size_t size) {
    return (span_t)(size + CAIRN_BLOCK_OVERHEAD + CAIRN_ALIGNMENT - 1) / CAIRN_ALIGNMENT *
           SPAN_UNIT;
}

// The span that serves a request of at most REQUEST_MAX bytes.
INLINE span_t span_for(size_t size) {
    const span_t span = span_rounded(size);
    return span < SPAN_MIN ? SPAN_MIN : span;
}

// How much of `whole` a request for `span` gets: a remainder too small to stand alone goes with it.
INLINE span_t span_kept(span_t whole, span_t span) {
    return whole - span < SPAN_MIN ? whole : span;
}

INLINE span_t header_span(header_t header) { return header & ~(AFTER_FREE | STATE_MASK); }
INLINE uint32_t header_state(header_t header) { return header & STATE_MASK; }
INLINE bool header_is_free(header_t header) { return header_state(header) == STATE_FREE; }
INLINE bool header_is_used(header_t header) { return header & STATE_USED; }
INLINE bool header_after_free(header_t header) { return header & AFTER_FREE; }
INLINE unsigned header_attributes(header_t header) { return header_state(header) >> 1; }
INLINE uint32_t state_used_with(unsigned attributes) { return attributes << 1 | STATE_USED; }

INLINE block *block_of(const void *payload) {
    return (block *)((uintptr_t)payload - CAIRN_BLOCK_OVERHEAD);
}
INLINE void *block_payload(block *b) { return (char *)b + CAIRN_BLOCK_OVERHEAD; }
INLINE block *block_plus(const block *b, span_t span) {
    return (block *)((uintptr_t)b + span_bytes(span));
}
INLINE block *block_minus(const block *b, span_t span) {
    return (block *)((uintptr_t)b - span_bytes(span));
}
INLINE span_t block_distance(const block *from, const block *to) {
    return span_of_bytes((uintptr_t)to - (uintptr_t)from);
}
INLINE block *block_successor(const block *b) { return block_plus(b, header_span(b->header)); }

// How far on from `b` the first block at `alignment` can start, leaving a whole block before it.
INLINE span_t gap_before_aligned(block *b, size_t alignment) {
    const span_t gap = span_of_bytes(-(uintptr_t)block_payload(b) & (alignment - 1));
    return gap == SPAN_UNIT ? gap + span_of_bytes(alignment) : gap;
}

// The last word of whatever lies before `b`.
INLINE header_t *block_footer_before(const block *b) { return (header_t *)((uintptr_t)b - 4); }

// One byte store, which leaves AFTER_FREE as the predecessor last set it.
INLINE void block_set_state(block *b, uint32_t state) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the state is the first byte");
    *(uint8_t *)b = (uint8_t)state;
}

INLINE void block_reshape(block *b, span_t span, uint32_t state) {
    b->header = (b->header & AFTER_FREE) | span | state;
}

INLINE void block_tag_free(block *b, span_t span) {
    b->header = span;
    *block_footer_before(block_plus(b, span)) = span;
}

INLINE void block_clear_after_free(block *b) { b->header &= ~AFTER_FREE; }

#endif
