// The block format. Nothing else knows where a header's fields lie.
//
//   in use   | header | the program's bytes ...             |
//   cached   | header | next | ...                          |
//   free     | header | next | previous | ...      | footer |
//
// A header lies 4 bytes below a multiple of 8, and a footer repeats the span:
//
//    31           30    8 7     0
//   | AFTER_FREE |  span  | state |
//
// Only blocks in use have an odd state. Links are even and footers lie on multiples of 8, so
// whatever the heap writes over the header of a freed block, that block never looks live again.
#ifndef CAIRN_CORE_BLOCK_H
#define CAIRN_CORE_BLOCK_H

#include "bits.h"
#include <cairn/heap.h>

// A size in 8-byte units, header included.
typedef uint32_t span_t;
typedef uint32_t header_t;

// A word in heap memory, which the program may have used as any type.
typedef uint32_t word_t __attribute__((may_alias));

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
    SPAN_MIN = 2,
    RUN_TAG = 0, // the run's header and footer: a free block whose span is kept elsewhere
};

#define AFTER_FREE 0x80000000u
#define GUARD (0x6ca19e00u | STATE_END)

// No block is larger.
#define REQUEST_MAX (CAIRN_REGION_MAX - 1)

// Up to here, rounding alone gives less than SPAN_MIN.
#define REQUEST_TINY 4u

STEP span_t span_of_bytes(size_t bytes) { return (span_t)(bytes / CAIRN_ALIGNMENT); }
STEP size_t span_bytes(span_t span) { return span * CAIRN_ALIGNMENT; }
STEP size_t span_usable(span_t span) { return span_bytes(span) - CAIRN_BLOCK_OVERHEAD; }

// The span that serves a request of at most REQUEST_MAX bytes.
STEP span_t span_for(size_t size) {
    const span_t span = span_of_bytes(size + CAIRN_BLOCK_OVERHEAD + CAIRN_ALIGNMENT - 1);
    return span < SPAN_MIN ? SPAN_MIN : span;
}

STEP header_t header_make(span_t span, uint32_t state) { return (span << STATE_BITS) + state; }
STEP span_t header_span(header_t header) { return (header & ~AFTER_FREE) >> STATE_BITS; }
STEP uint32_t header_state(header_t header) { return header & STATE_MASK; }
STEP bool header_is_free(header_t header) { return low_byte_is_zero(header); }
STEP bool header_is_used(header_t header) { return header & STATE_USED; }
STEP bool header_after_free(header_t header) { return header & AFTER_FREE; }
STEP unsigned header_attributes(header_t header) { return header_state(header) >> 1; }
STEP uint32_t state_used_with(unsigned attributes) { return attributes << 1 | STATE_USED; }

// header_span for a free block, which never follows another.
STEP span_t header_free_span(header_t header) { return header >> STATE_BITS; }

// In plain use, not after free space, and below `limit`, which is a power of two.
STEP bool header_is_plain_below(header_t header, span_t limit) {
    return (header & ~header_make(limit - 1, 0)) == STATE_USED;
}

// Four times the span of such a block: an offset into an array of pointers, in one shift.
STEP size_t header_plain_offset(header_t header) { return header >> (STATE_BITS - 2); }

STEP block *block_of(const void *payload) {
    return (block *)((uintptr_t)payload - CAIRN_BLOCK_OVERHEAD);
}
// block_of(payload)->header, without the compiler keeping the block's address as well.
STEP header_t payload_header(const void *payload) {
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): no window holds a null pointer
    return ((const volatile word_t *)payload)[-1];
}
STEP void *block_payload(block *b) { return (char *)b + CAIRN_BLOCK_OVERHEAD; }
STEP block *block_plus(const block *b, span_t span) {
    return (block *)((uintptr_t)b + span_bytes(span));
}
STEP block *block_minus(const block *b, span_t span) {
    return (block *)((uintptr_t)b - span_bytes(span));
}
STEP span_t block_distance(const block *from, const block *to) {
    return span_of_bytes((uintptr_t)to - (uintptr_t)from);
}
STEP block *block_successor(const block *b) { return block_plus(b, header_span(b->header)); }

// How far on from `b` the first block at `alignment` can start, leaving a whole block before it.
STEP span_t block_gap_to_aligned(block *b, size_t alignment) {
    if (alignment <= CAIRN_ALIGNMENT) return 0;
    const span_t gap = span_of_bytes(-(uintptr_t)block_payload(b) & (alignment - 1));
    return gap == 1 ? gap + span_of_bytes(alignment) : gap;
}

// The last word of whatever lies before `b`.
STEP word_t *block_footer_before(const block *b) { return (word_t *)((uintptr_t)b - 4); }

// One byte store, which leaves AFTER_FREE as the predecessor last set it.
STEP void block_set_state(block *b, uint32_t state) {
    _Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the state is the first byte");
    *(uint8_t *)b = (uint8_t)state;
}

STEP void block_reshape(block *b, span_t span, uint32_t state) {
    b->header = (b->header & AFTER_FREE) | header_make(span, state);
}

// Cuts `b` after `span`, and returns the `spare` that follows as a block in `state`.
STEP block *block_split(block *b, span_t span, span_t spare, uint32_t state) {
    block *const rest = block_plus(b, span);
    b->header -= header_make(spare, 0);
    rest->header = header_make(spare, state);
    return rest;
}

STEP void block_tag_free(block *b, span_t span) {
    b->header = header_make(span, STATE_FREE);
    IN_ORDER();
    *block_footer_before(block_plus(b, span)) = span;
}

STEP void block_clear_after_free(block *b) { b->header &= ~AFTER_FREE; }

#endif
