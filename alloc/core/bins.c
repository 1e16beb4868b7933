// Tables for cores that cannot count leading zeros. Others link neither.
#include "bins.h"

// By the top five bits of 0x077cb531, a de Bruijn sequence, shifted left by each amount.
const uint8_t cairn_core_bit_numbers[32] = {0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                            15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                            16, 7,  26, 12, 18, 6,  11, 5,  10, 9};

#define TWICE(...) __VA_ARGS__, __VA_ARGS__
#define FOUR(bin) TWICE(TWICE(bin))
#define SIXTEEN(bin) TWICE(TWICE(FOUR(bin)))

// By span / 8.
// clang-format off
const uint8_t cairn_core_large_bins[128] = {
    0, 0,
    16, 17,
    TWICE(18), TWICE(19),
    FOUR(20), FOUR(21),
    TWICE(FOUR(22)), TWICE(FOUR(23)),
    SIXTEEN(24), SIXTEEN(25),
    TWICE(SIXTEEN(26)), TWICE(SIXTEEN(27)),
};
// clang-format on
