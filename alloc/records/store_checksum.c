#include "store_checksum.h"

#define POLYNOMIAL 0xedb88320u
#define BIT(value) ((value) >> 1 ^ ((value)&1u) * POLYNOMIAL)
#define NIBBLE(value) BIT(BIT(BIT(BIT(value))))
#define FOUR(first) NIBBLE(first), NIBBLE((first) + 1), NIBBLE((first) + 2), NIBBLE((first) + 3)

// Four bits at a time: a table for eight would take 1 KiB of flash.
static const uint32_t remainders[16] = {FOUR(0u), FOUR(4u), FOUR(8u), FOUR(12u)};

uint32_t cairn_store_checksum(uint32_t before, const void *data, size_t size) {
    const uint8_t *bytes = data;
    uint32_t remainder = ~before;
    for (size_t i = 0; i < size; i++) {
        remainder ^= bytes[i];
        remainder = remainder >> 4 ^ remainders[remainder & 15];
        remainder = remainder >> 4 ^ remainders[remainder & 15];
    }
    return ~remainder;
}
