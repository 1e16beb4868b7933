// Which bin holds a span, and the bit that marks each bin in a map.
//
// Below 128 bytes each size has a bin. Above, there are two bins per doubling, so a block half as
// large again as a request is always in a higher bin than the request's own.
//
// "Marks" are the bits of one word of the map, shifted so that they start with some bin's own.
#ifndef CAIRN_CORE_BINS_H
#define CAIRN_CORE_BINS_H

#include "block.h"
#include "options.h"

enum {
    BIN_FIRST = SPAN_MIN,
    BIN_EXACT = 16, // bins below this hold one span, and are numbered by it
    BIN_END = 55,
};

#if !defined(__arm__) || defined(__ARM_FEATURE_CLZ)

// Bits run from the top down, as counting leading zeros is one instruction.
#define OWN_MARK 0x80000000u

STEP uint32_t bin_bit(uint32_t bin) { return rotate_right(OWN_MARK, bin); }
STEP uint32_t marks_from(uint32_t word, uint32_t bin) { return word << bin % 32; }
STEP uint32_t marks_first(uint32_t marks) { return (uint32_t)__builtin_clz(marks); }

STEP uint32_t bin_of_large(span_t span) {
    const uint32_t shift = 30 - (uint32_t)__builtin_clz(span); // leaves the top two bits: 2 or 3
    return 2 * shift + (span >> shift) + 8;
}

#else

// Bits run from the bottom up, as the lowest can be found with a multiply and a table.
#define OWN_MARK 1u

extern const uint8_t cairn_core_bit_numbers[32], cairn_core_large_bins[128];

STEP uint32_t bin_bit(uint32_t bin) { return OWN_MARK << bin % 32; }
STEP uint32_t marks_from(uint32_t word, uint32_t bin) { return word >> bin % 32; }

STEP uint32_t marks_first(uint32_t marks) {
    return cairn_core_bit_numbers[(marks & -marks) * 0x077cb531u >> 27];
}

STEP uint32_t bin_of_large(span_t span) {
    uint32_t eighths = span / 8, above = 0;
    while (UNLIKELY(eighths >= sizeof cairn_core_large_bins)) eighths >>= 6, above += 2 * 6;
    return cairn_core_large_bins[eighths] + above;
}

#endif

STEP uint32_t bin_of(span_t span) { return UNLIKELY(span < BIN_EXACT) ? span : bin_of_large(span); }

#endif
