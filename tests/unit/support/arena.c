#include "arena.h"

#include "bytes.h"
#include "platform.h"
#include "test.h"

#include <string.h>

#define GUARD_SIZE 16u
#define GUARD_BYTE 0xC3u
#define JUNK_LIMIT (4 * KIB)
#define KEPT_FOR_RECORDS (2 * KIB)

// Laid out as: this record, padding, guard, memory, guard.
typedef struct piece {
    struct piece *previous;
    uint8_t *memory;
    size_t size;
} piece;

static piece *newest;

static uint8_t *align_up(uint8_t *address, size_t alignment) {
    return address + (0 - (uintptr_t)address) % alignment;
}

static uint8_t *first_unused(size_t *room) {
    size_t size;
    uint8_t *memory = platform_memory(&size);
    uint8_t *next = newest ? align_up(newest->memory + newest->size + GUARD_SIZE, 8) : memory;
    *room = size - smaller_of(size, (size_t)(next - memory));
    return next;
}

static void post_guard(uint8_t *guard) {
    memset(guard, GUARD_BYTE, GUARD_SIZE);
    platform_forbid(guard, GUARD_SIZE);
}

uint8_t *arena_take_at(size_t size, size_t alignment, size_t offset) {
    size_t room;
    uint8_t *start = first_unused(&room);
    uint8_t *memory = align_up(start + sizeof(piece) + GUARD_SIZE, alignment) + offset;
    if ((size_t)(memory - start) + size + GUARD_SIZE > room) test_skip("too little RAM");

    piece *record = (void *)start;
    *record = (piece){newest, memory, size};
    newest = record;
    memset(memory, ARENA_JUNK, smaller_of(size, JUNK_LIMIT));
    post_guard(memory - GUARD_SIZE);
    post_guard(memory + size);
    test_at_end(arena_release);
    return memory;
}

void *arena_take(size_t size) { return arena_take_at(size, 8, 0); }

size_t arena_up_to(size_t wanted) {
    size_t room;
    first_unused(&room);
    if (room < KEPT_FOR_RECORDS + 2 * KIB) test_skip("too little RAM");
    return smaller_of(wanted, (room - KEPT_FOR_RECORDS) / KIB * KIB);
}

void arena_release(void) {
    for (; newest; newest = newest->previous) {
        platform_allow(newest->memory - GUARD_SIZE, GUARD_SIZE + newest->size + GUARD_SIZE);
        EXPECT(bytes_all_equal(newest->memory - GUARD_SIZE, GUARD_SIZE, GUARD_BYTE));
        EXPECT(bytes_all_equal(newest->memory + newest->size, GUARD_SIZE, GUARD_BYTE));
    }
}
