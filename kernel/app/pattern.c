#include "kernel/app/pattern.h"

static uint32_t word_at(size_t index, uint32_t seed) {
    return (seed + 1) * 0x9E3779B1u + index * 0x85EBCA6Bu;
}

// Agrees with the words on a little-endian core, so a pattern cut short is still a pattern.
static uint8_t byte_at(size_t offset, uint32_t seed) {
    return (uint8_t)(word_at(offset / 4, seed) >> offset % 4 * 8);
}

void pattern_fill(void *block, size_t size, uint32_t seed) {
    for (size_t i = 0; i < size / 4; i++) ((uint32_t *)block)[i] = word_at(i, seed);
    for (size_t i = size & ~3u; i < size; i++) ((uint8_t *)block)[i] = byte_at(i, seed);
}

bool pattern_holds(const void *block, size_t size, uint32_t seed) {
    uint32_t wrong = 0;
    for (size_t i = 0; i < size / 4; i++) wrong |= ((const uint32_t *)block)[i] ^ word_at(i, seed);
    for (size_t i = size & ~3u; i < size; i++) {
        wrong |= (uint32_t)((const uint8_t *)block)[i] ^ byte_at(i, seed);
    }
    return wrong == 0;
}

bool pattern_is_zero(const void *block, size_t size) {
    uint32_t bits = 0;
    for (size_t i = 0; i < size; i++) bits |= ((const uint8_t *)block)[i];
    return bits == 0;
}
