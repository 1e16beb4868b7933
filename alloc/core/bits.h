// Bit operations that are one instruction on most cores.
#ifndef CAIRN_CORE_BITS_H
#define CAIRN_CORE_BITS_H

#include "hints.h"
#include <stdbool.h>
#include <stddef.h>

INLINE uint32_t rotate_right(uint32_t word, uint32_t places) {
    return word >> (places & 31) | word << (-places & 31);
}

INLINE bool is_power_of_two(size_t value) { return value != 0 && (value & (value - 1)) == 0; }

// `word` is not zero.
STEP uint32_t leading_zeros(uint32_t word) {
#if defined(__arm__) && !defined(__ARM_FEATURE_CLZ)
    // The compiler would call a library routine, at twice the cost.
    static const uint8_t in_nibble[16] = {32, 31, 30, 30, 29, 29, 29, 29,
                                          28, 28, 28, 28, 28, 28, 28, 28};
    uint32_t dropped = 0;
    if (word >> 16) word >>= 16, dropped = 16;
    if (word >> 8) word >>= 8, dropped += 8;
    if (word >> 4) word >>= 4, dropped += 4;
    return in_nibble[word] - dropped;
#else
    return (uint32_t)__builtin_clz(word);
#endif
}

#endif
