// A debug block, inside one of the parent's:
//
//     padding, if aligned | header, ending in a guard | payload | guard | up to 3 spare bytes
//
// Once freed, it holds poison from the first guard to its end. Only the index says that an address
// is a block; the seal says that its header is still as this layer wrote it, at this address.
#ifndef CAIRN_DEBUG_BLOCK_H
#define CAIRN_DEBUG_BLOCK_H

#include <cairn/debug.h>

#define STEP static inline __attribute__((always_inline, unused))
#define EVERY_BYTE(byte) (0x01010101u * (byte))

typedef uint32_t __attribute__((may_alias)) word;

enum { GUARD_WORDS = 2, GUARD_SIZE = GUARD_WORDS * sizeof(word) };

typedef struct __attribute__((may_alias)) header {
    void *next; // in the index's chain
    size_t size;
    const char *owner;
    const void *allocated;
    uintptr_t history; // the serial number while live, then where it was freed
    uint32_t seal;     // a signature above the FLAGS
    word guard[GUARD_WORDS];
} header;

enum {
    FREED = 1,
    ALLOCATED_IS_TEXT = 2,
    FREED_IS_TEXT = 4,
    LEAD_SHIFT = 3, // the rest: log2 of the distance from the parent's block to the payload
    FLAGS = 0xff,
    PLAIN_LEAD_LOG2 = 5,
};

_Static_assert(sizeof(header) == 1u << PLAIN_LEAD_LOG2, "pointers are 32 bits");
_Static_assert(sizeof(header) + GUARD_SIZE == CAIRN_DEBUG_OVERHEAD, "as the header says");

STEP uint8_t *block_payload(const header *h) { return (uint8_t *)(h + 1); }
STEP header *block_of_payload(void *payload) { return (header *)payload - 1; }
STEP uint32_t block_flags(const header *h) { return h->seal & FLAGS; }
STEP bool block_is_freed(const header *h) { return h->seal & FREED; }
STEP unsigned block_lead_log2(const header *h) { return block_flags(h) >> LEAD_SHIFT; }
STEP size_t block_lead(const header *h) { return (size_t)1 << block_lead_log2(h); }
STEP void *block_base(const header *h) { return block_payload(h) - block_lead(h); }

STEP header *block_in(void *base, unsigned lead_log2) {
    return (header *)((uint8_t *)base + ((size_t)1 << lead_log2)) - 1;
}

STEP size_t words_for(size_t bytes) { return (bytes + sizeof(word) - 1) / sizeof(word); }

// What to ask of the parent. On overflow, a size that it will refuse in its usual way.
STEP size_t block_extent(size_t size, unsigned lead_log2) {
    const size_t extra = ((size_t)1 << lead_log2) + GUARD_SIZE + sizeof(word) - 1;
    return size > SIZE_MAX - extra ? SIZE_MAX : (size + extra) & ~(sizeof(word) - 1);
}

// Only the bits above the FLAGS are kept.
STEP uint32_t signature(const header *h, uint32_t flags) {
    const uint32_t mixer = 0x9e3779b1u;
    uint32_t sum = (uintptr_t)h * mixer + (uintptr_t)h->next;
    sum = sum * mixer + h->size;
    sum = sum * mixer + (uintptr_t)h->owner;
    sum = sum * mixer + (uintptr_t)h->allocated;
    sum = sum * mixer + h->history;
    sum = sum * mixer + flags;
    return sum * mixer;
}

STEP void block_seal(header *h, uint32_t flags) {
    h->seal = (signature(h, flags) & ~(uint32_t)FLAGS) | flags;
}
STEP bool block_is_sealed(const header *h) {
    return (h->seal ^ signature(h, block_flags(h))) <= FLAGS;
}

STEP void block_mark_freed(header *h, cairn_site site) {
    h->history = (uintptr_t)site.where;
    block_seal(h, block_flags(h) | FREED | (site.is_text ? FREED_IS_TEXT : 0));
}

STEP void fill_words(word *start, size_t count, uint8_t byte) {
    uint32_t pattern = EVERY_BYTE(byte);
    __asm__("" : "+r"(pattern)); // or the compiler calls a memset, which may go byte by byte
    for (word *const end = start + count; start != end;) *start++ = pattern;
}

// Spills into the guard, so set that afterwards.
STEP void block_fill(header *h, size_t size, uint8_t byte) {
    fill_words((word *)block_payload(h), words_for(size), byte);
}

STEP void block_set_guards(header *h) {
    h->guard[0] = h->guard[1] = EVERY_BYTE(CAIRN_DEBUG_GUARD);
    __builtin_memcpy(block_payload(h) + h->size, h->guard, GUARD_SIZE);
}

STEP bool guard_is_intact(const void *guard) {
    uint32_t first, second;
    __builtin_memcpy(&first, guard, sizeof first);
    __builtin_memcpy(&second, (const uint8_t *)guard + sizeof first, sizeof second);
    return first == EVERY_BYTE(CAIRN_DEBUG_GUARD) && second == first;
}

STEP bool block_guards_are_intact(const header *h) {
    return guard_is_intact(h->guard) && guard_is_intact(block_payload(h) + h->size);
}

STEP word *block_poison(const header *h) { return (word *)block_payload(h) - GUARD_WORDS; }
STEP size_t block_poison_words(const header *h) {
    return GUARD_WORDS + words_for(h->size) + GUARD_WORDS;
}

// The first guard is written outside the loop, which is quicker.
STEP void block_fill_poison(header *h) {
    h->guard[0] = h->guard[1] = EVERY_BYTE(CAIRN_DEBUG_POISON);
    fill_words((word *)block_payload(h), block_poison_words(h) - GUARD_WORDS, CAIRN_DEBUG_POISON);
}

// The first of `count` words, at least one, that is not poison, or null.
STEP const word *poison_find_damage(const word *start, size_t count) {
    const word *const end = start + count;
    while (*start++ == EVERY_BYTE(CAIRN_DEBUG_POISON)) {
        __asm__("" : "+r"(start)); // or the compiler keeps a second pointer in the loop
        if (start == end) return NULL;
    }
    return start - 1;
}

#endif
