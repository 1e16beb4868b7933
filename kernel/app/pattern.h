// Contents for a block, which differ from seed to seed and from offset to offset.
#ifndef KERNEL_APP_PATTERN_H
#define KERNEL_APP_PATTERN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// `block` is word-aligned, or null with a size of zero.
void pattern_fill(void *block, size_t size, uint32_t seed);
bool pattern_holds(const void *block, size_t size, uint32_t seed);
bool pattern_is_zero(const void *block, size_t size);

#endif
