// Filling memory, and telling later whether it was disturbed.
#ifndef BYTES_H
#define BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The pattern depends on the tag and the offset, so a shifted or exchanged copy shows.
void pattern_fill(void *memory, size_t size, unsigned tag);
bool pattern_holds(const void *memory, size_t size, unsigned tag);

bool bytes_all_equal(const void *memory, size_t size, uint8_t value);

// These take aligned memory, and ignore a last partial word.
void words_fill(void *memory, size_t size, uint32_t value);
bool words_all_equal(const void *memory, size_t size, uint32_t value);
uint32_t words_digest(const void *memory, size_t size); // may read forbidden memory

static inline bool is_aligned(const void *address, size_t alignment) {
    return (uintptr_t)address % alignment == 0;
}

static inline bool lies_within(const void *address, const void *memory, size_t size) {
    return (uintptr_t)address - (uintptr_t)memory < size;
}

static inline bool ranges_overlap(const void *a, size_t a_size, const void *b, size_t b_size) {
    return lies_within(a, b, b_size) || lies_within(b, a, a_size);
}

static inline size_t smaller_of(size_t a, size_t b) { return a < b ? a : b; }
static inline size_t larger_of(size_t a, size_t b) { return a > b ? a : b; }

#endif
