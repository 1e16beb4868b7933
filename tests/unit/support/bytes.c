#include "bytes.h"

static uint8_t pattern_byte(size_t offset, unsigned tag) {
    return (uint8_t)(tag * 89u + offset * 7u + (offset >> 8));
}

void pattern_fill(void *memory, size_t size, unsigned tag) {
    uint8_t *bytes = memory;
    for (size_t i = 0; i < size; i++) bytes[i] = pattern_byte(i, tag);
}

bool pattern_holds(const void *memory, size_t size, unsigned tag) {
    const uint8_t *bytes = memory;
    for (size_t i = 0; i < size; i++)
        if (bytes[i] != pattern_byte(i, tag)) return false;
    return true;
}

bool bytes_all_equal(const void *memory, size_t size, uint8_t value) {
    const uint8_t *bytes = memory;
    while (size != 0 && bytes[size - 1] == value) size--;
    return size == 0;
}

void words_fill(void *memory, size_t size, uint32_t value) {
    uint32_t *words = memory;
    for (size_t i = 0; i < size / sizeof *words; i++) words[i] = value;
}

bool words_all_equal(const void *memory, size_t size, uint32_t value) {
    const uint32_t *words = memory;
    for (size_t i = 0; i < size / sizeof *words; i++)
        if (words[i] != value) return false;
    return true;
}

__attribute__((no_sanitize_address)) uint32_t words_digest(const void *memory, size_t size) {
    const uint32_t *words = memory;
    uint32_t digest = 0;
    for (size_t i = 0; i < size / sizeof *words; i++)
        digest = ((digest << 5 | digest >> 27) ^ words[i]) * 0x01000193u;
    return digest;
}
