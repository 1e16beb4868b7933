// Turning a counting layer's sums into figures, in integers and unlocked.
#include "masking.h"
#include <cairn/counting.h>

typedef struct division {
    uint64_t quotient, remainder;
} division;

// Long division of a 128-bit number. The quotient must fit, and the divisor be below 2^63.
static division divide(uint64_t high, uint64_t low, uint64_t divisor) {
    for (unsigned bit = 0; bit < 64; bit++) {
        high = high << 1 | low >> 63;
        low <<= 1;
        if (high < divisor) continue;
        high -= divisor;
        low |= 1;
    }
    return (division){low, high};
}

static uint32_t square_root(uint64_t square) {
    uint32_t root = 0;
    for (uint32_t bit = 1u << 31; bit != 0; bit >>= 1)
        if ((uint64_t)(root | bit) * (root | bit) <= square) root |= bit;
    return root;
}

// The mean of (size - q)^2, rounded down, where the sizes add up to q * n + r. That is
// (squares - 2 * q * r) / n - q^2, and within one of the variance.
static uint64_t variance_about(division mean, const struct cairn_counting_sums *sums) {
    const uint64_t product = mean.quotient * mean.remainder; // at most the sum of the sizes
    uint64_t high = sums->squares_high, low = sums->squares_low;
    high -= __builtin_sub_overflow(low, product, &low);
    high -= __builtin_sub_overflow(low, product, &low);
    return divide(high, low, sums->total.count).quotient - mean.quotient * mean.quotient;
}

cairn_counts cairn_counting_read(const cairn_counting *counting) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, __builtin_return_address(0))) return (cairn_counts){0};
    const struct cairn_counting_sums sums = counting->sums;
    cairn_port_unlock(saved);

    cairn_counts counts = {.live = {sums.live_count, sums.live_bytes},
                           .total = sums.total,
                           .failed = sums.failed,
                           .live_peak = sums.live_peak,
                           .lowest = sums.lowest,
                           .highest = sums.highest};
    if (sums.total.count == 0) return counts;
    const division mean = divide(0, sums.total.bytes, sums.total.count);
    counts.mean = (size_t)mean.quotient;
    counts.deviation = square_root(variance_about(mean, &sums));
    return counts;
}
