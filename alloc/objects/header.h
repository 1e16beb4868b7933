// The two words in front of an object's data. Only these accessors touch them.
//
//            31            12 11        3 2      1   0
//   state   |     count      |   seal    | home 1-0 | alive |
//   type    |     the type's address            | home 3-2 |
//
// `home` is the heap's number (homes.h). `seal` is a hash of the header's address and type, by
// which the debug build knows a header. A queued object has no use for either count or seal, so
// their bits hold the next object's address: that is why `home` is split.
//
// `state` comes first, as heaps tend to keep a pointer in a free block's first word, and an aligned
// pointer reads as not alive.
#ifndef CAIRN_OBJECTS_HEADER_H
#define CAIRN_OBJECTS_HEADER_H

#include <cairn/object.h>

typedef struct object_header {
    volatile uint32_t state; // changes under the lock while the object is alive
    uintptr_t type;
} object_header;

#define STATE_ALIVE 0x001u
#define STATE_HOME 0x006u
#define STATE_SEAL 0xff8u
#define STATE_ONE 0x1000u // reference
#define STATE_NEXT (~(STATE_HOME | STATE_ALIVE))
#define TYPE_HOME 0x3u

_Static_assert(sizeof(object_header) == CAIRN_OBJECT_HEADER, "pointers have 32 bits");
_Static_assert(UINT32_MAX / STATE_ONE == CAIRN_OBJECT_COUNT_MAX, "a full count carries");
_Static_assert(_Alignof(cairn_type) > TYPE_HOME, "a type's address has two bits to spare");

static inline object_header *header_of(const void *object) { return (object_header *)object - 1; }
static inline void *header_object(object_header *header) { return header + 1; }

static inline const cairn_type *header_type(const object_header *header) {
    return (const cairn_type *)(header->type & ~TYPE_HOME);
}

static inline unsigned header_home(const object_header *header) {
    return (header->type & TYPE_HOME) << 2 | (header->state & STATE_HOME) >> 1;
}

// Fibonacci hashing: the product's top bits depend on all of the others.
static inline uint32_t header_due_seal(const object_header *header) {
    return ((uintptr_t)header ^ header->type << 7) * 0x9e3779b1u >> 20 & STATE_SEAL;
}

static inline bool header_is_sealed(const object_header *header) {
    return (header->state & STATE_SEAL) == header_due_seal(header);
}

static inline void header_break_seal(object_header *header) { header->state ^= STATE_SEAL; }

static inline void header_init(object_header *header, const cairn_type *type, unsigned home) {
    header->type = (uintptr_t)type | home >> 2;
    header->state = STATE_ONE | header_due_seal(header) | (home << 1 & STATE_HOME) | STATE_ALIVE;
}

static inline uint32_t header_count(const object_header *header) {
    const uint32_t state = header->state;
    return state & STATE_ALIVE ? state / STATE_ONE : 0;
}

static inline bool state_is_saturated(uint32_t state) { return state >= -STATE_ONE; }

// Locked. False, with nothing changed, if the object is not alive.
static inline bool header_count_up(object_header *header) {
    const uint32_t state = header->state;
    if (!(state & STATE_ALIVE)) return false;
    if (!state_is_saturated(state)) header->state = state + STATE_ONE;
    return true;
}

typedef enum countdown { COUNTDOWN_SHARED, COUNTDOWN_LAST, COUNTDOWN_REFUSED } countdown;

// Locked. After COUNTDOWN_LAST the object is not alive, and belongs to the caller.
static inline countdown header_count_down(object_header *header) {
    const uint32_t state = header->state;
    if (!(state & STATE_ALIVE)) return COUNTDOWN_REFUSED;
    if (state < 2 * STATE_ONE) {
        header->state = state & STATE_HOME;
        return COUNTDOWN_LAST;
    }
    if (!state_is_saturated(state)) header->state = state - STATE_ONE;
    return COUNTDOWN_SHARED;
}

// For an object that is not alive.
static inline void header_enqueue(object_header *header, object_header *next) {
    header->state = (header->state & STATE_HOME) | (uintptr_t)next;
}

// Returns the next in the queue, and leaves a header that the destructor may ask about.
static inline object_header *header_dequeue(object_header *header) {
    const uint32_t state = header->state;
    header->state = (state & STATE_HOME) | header_due_seal(header);
    return (object_header *)(state & STATE_NEXT);
}

#endif
