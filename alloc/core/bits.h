// Arithmetic that is one instruction on most cores, where the compiler would spend more.
#ifndef CAIRN_CORE_BITS_H
#define CAIRN_CORE_BITS_H

#include "hints.h"
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__thumb2__) && defined(__GCC_ASM_FLAG_OUTPUTS__) && !defined(CAIRN_NO_HINTS)

STEP uint32_t rotate_right(uint32_t word, uint32_t places) {
    __asm__("ror %0, %1, %2" : "=r"(word) : "r"(word), "r"(places));
    return word;
}

STEP bool subtract_borrows(uint32_t a, uint32_t b, uint32_t *difference) {
    bool borrow;
    __asm__("subs %0, %2, %3" : "=r"(*difference), "=@cccc"(borrow) : "r"(a), "r"(b));
    return borrow;
}

STEP bool adding_512s_carries(uint32_t word, uint32_t count) {
    bool carry;
    __asm__("cmn %1, %2, lsl #9" : "=@cccs"(carry) : "r"(word), "r"(count));
    return carry;
}

STEP bool low_byte_is_zero(uint32_t word) {
    bool zero;
    __asm__("tst %1, #255" : "=@cceq"(zero) : "r"(word));
    return zero;
}

#else

STEP uint32_t rotate_right(uint32_t word, uint32_t places) {
    return word >> (places & 31) | word << (-places & 31);
}

STEP bool subtract_borrows(uint32_t a, uint32_t b, uint32_t *difference) {
    return __builtin_sub_overflow(a, b, difference);
}

STEP bool adding_512s_carries(uint32_t word, uint32_t count) {
    return __builtin_add_overflow(word, count * 512, &word);
}

STEP bool low_byte_is_zero(uint32_t word) { return (word & 0xff) == 0; }

#endif

// Below 2^31, this is the offset in 8-byte units if it is a whole number of them, and otherwise
// huge.
STEP uint32_t whole_units(uint32_t offset) { return offset >> 3 | offset << 29; }

STEP bool is_power_of_two(size_t value) { return value != 0 && (value & (value - 1)) == 0; }

#if defined(__thumb__) && !defined(__thumb2__)

// SIZE_MAX, which every request refuses, if the product overflows. There is no long multiply.
STEP size_t saturated_product(size_t a, size_t b) {
    if (LIKELY((a | b) >> 16 == 0)) return a * b;
    const size_t small = a < b ? a : b, large = a < b ? b : a;
    const size_t high = small * (large >> 16), low = small * (large & 0xffff);
    size_t product = 0;
    const bool overflows =
        (small | high) >> 16 || __builtin_add_overflow(high << 16, low, &product);
    return overflows ? SIZE_MAX : product;
}

#else

STEP size_t saturated_product(size_t a, size_t b) {
    const uint64_t product = (uint64_t)a * b;
    if (LIKELY(product >> 32 == 0)) return (size_t)product;
    IN_ORDER();
    return SIZE_MAX;
}

#endif
#endif
