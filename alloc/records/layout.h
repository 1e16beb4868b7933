// How a record space is laid out, and the accessors that alone know its bits.
//
//   base                   gap      gap_end          limit             first_head
//   | body | hole | body   |  free  | body | dormant | head 2 | head 1 | head 0 |
//
// Blocks tile everything below the limit but the gap, which has no header. Each resident head names
// a body that names it back. `free` is the gap plus the holes. No body's span, resident or not,
// exceeds `widest` or the limit.
// Interrupts pin and unpin, so a resident head's `place` changes only under the lock. The call that
// has the space claims a body, by marking its head away, before it moves or drops it.
#ifndef CAIRN_RECORDS_LAYOUT_H
#define CAIRN_RECORDS_LAYOUT_H

#include <cairn/records.h>

typedef struct cairn_record_head {
    uint32_t place; // resident: pins, offset and flags. Paged out: the ticket. Idle: the next one
    uint16_t tag;   // the generation, and TAG_AWAY
    uint16_t size;
} record_head;

#define TAG_AWAY 0x8000u // no handle has this bit, so one comparison admits a pin
#define SIZE_IDLE 0xffffu
#define PLACE_PIN 0x01000000u
#define PLACE_ANCHOR 0x00800000u // stays resident, as a stack segment does while the one below is
#define PLACE_BURIED 0x00400000u // a stack segment below the top: its head goes when it pages out
#define PLACE_DIRTY 0x00200000u  // differs from its stored copy, if it has one
#define PLACE_OFFSET 0x001fffffu // in grains

// The owner is the index of a body's head. It is split so that an interrupt's unpin can write the
// second word whole, at any time.
typedef struct block_header {
    uint32_t ticket : 24; // of a body's stored copy. Other blocks: their span, in grains
    uint32_t owner_high : 8;
    uint32_t use; // the clock at the last use, above the owner's low byte
} block_header;

#define TICK 0x100u
#define OWNER_HOLE 0xffffu
#define OWNER_DORMANT 0xfffeu // free, with its whole pages decommitted

// A handle is the generation, this bit, and the head's index.
#define HANDLE_SEGMENTED 0x10000u
#define HANDLE_GENERATION_SHIFT 17

#define GRAIN 8u

_Static_assert(sizeof(record_head) == CAIRN_RECORD_HEAD, "a head's size");
_Static_assert(sizeof(record_head) + sizeof(block_header) == CAIRN_RECORD_OVERHEAD, "the overhead");
_Static_assert(CAIRN_TICKET_BITS <= 24, "a ticket fits a header");
_Static_assert(CAIRN_READ == 0 && CAIRN_WRITE == 1, "flags_for multiplies");
_Static_assert(CAIRN_RECORDS_COUNT_MAX <= OWNER_DORMANT, "no index is a special owner");

// For sizes up to CAIRN_RECORD_MAX.
static inline uint32_t rounded(size_t size) { return ((uint32_t)size + GRAIN - 1) & ~(GRAIN - 1); }
static inline uint32_t span_for(size_t size) { return rounded(size) + sizeof(block_header); }

static inline record_head *head_at(const cairn_records *space, uint32_t index) {
    return space->first_head - index;
}

static inline uint32_t head_index(const cairn_records *space, const record_head *head) {
    return (uint32_t)(space->first_head - head);
}

// Past any table if the handle is a segmented record's.
static inline uint32_t handle_index(cairn_record record) {
    return record & ((1u << HANDLE_GENERATION_SHIFT) - 1);
}

static inline uint32_t handle_generation(cairn_record record) {
    return record >> HANDLE_GENERATION_SHIFT;
}

static inline uint32_t head_generation(const record_head *head) { return head->tag & ~TAG_AWAY; }

static inline cairn_record head_handle(const cairn_records *space, const record_head *head) {
    return head_generation(head) << HANDLE_GENERATION_SHIFT | head_index(space, head);
}

static inline bool head_is_away(const record_head *head) { return (head->tag & TAG_AWAY) != 0; }
static inline uint32_t head_offset(const record_head *head) {
    return (head->place & PLACE_OFFSET) * GRAIN;
}

static inline uint32_t flags_for(cairn_access access) { return (uint32_t)access * PLACE_DIRTY; }

static inline bool head_is_pinned(const record_head *head) {
    return !head_is_away(head) && head->place >= PLACE_PIN;
}

static inline uint32_t space_limit(const cairn_records *space) {
    return (uint32_t)((char *)(space->first_head + 1 - space->head_count) - space->base);
}

static inline void note_span(cairn_records *space, uint32_t span) {
    if (span > space->widest) space->widest = span;
}

static inline uint32_t gap_size(const cairn_records *space) { return space->gap_end - space->gap; }

static inline block_header *block_at(const cairn_records *space, uint32_t offset) {
    return (block_header *)(void *)(space->base + offset);
}

static inline block_header *head_block(const cairn_records *space, const record_head *head) {
    return block_at(space, head_offset(head));
}

static inline void *head_body(const cairn_records *space, const record_head *head) {
    return head_block(space, head) + 1;
}

static inline uint32_t block_owner(const block_header *block) {
    return (uint32_t)block->owner_high * TICK + block->use % TICK;
}

static inline void block_mark(block_header *block, uint32_t owner, uint32_t ticket) {
    *block = (block_header){ticket & 0xffffffu, owner / TICK & 0xffu, owner % TICK};
}

// Null unless the block is a body.
static inline record_head *block_head(const cairn_records *space, uint32_t offset) {
    const uint32_t owner = block_owner(block_at(space, offset));
    return owner < space->head_count ? head_at(space, owner) : NULL;
}

static inline uint32_t block_span(const cairn_records *space, uint32_t offset) {
    const record_head *const head = block_head(space, offset);
    return head ? span_for(head->size) : block_at(space, offset)->ticket * GRAIN;
}

// Under the lock. `owner` may be a whole handle.
static inline void block_touch(cairn_records *space, block_header *block, uint32_t owner) {
    space->clock += TICK;
    block->use = space->clock + owner % TICK;
}

// The block is read first, so that a use meanwhile cannot seem to lie in the future.
static inline uint32_t block_age(const cairn_records *space, const block_header *block) {
    const uint32_t used = __atomic_load_n(&block->use, __ATOMIC_ACQUIRE) / TICK * TICK;
    return __atomic_load_n(&space->clock, __ATOMIC_RELAXED) - used;
}

// Together these visit every block, while the offset is below the limit.
static inline uint32_t past_gap(const cairn_records *space, uint32_t offset) {
    return offset == space->gap ? space->gap_end : offset;
}
static inline uint32_t block_first(const cairn_records *space) { return past_gap(space, 0); }
static inline uint32_t block_next(const cairn_records *space, uint32_t offset) {
    return past_gap(space, offset + block_span(space, offset));
}

// The start of a stack segment.
typedef struct stack_link {
    cairn_record older; // if the segment is an anchor; otherwise `older_ticket` holds it
    cairn_ticket older_ticket;
    uint32_t older_used;
    cairn_record newer; // if the segment is buried
} stack_link;

#endif
