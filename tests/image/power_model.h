// A chip's RAM power registers, as its vendor's header describes them. QEMU has none, so the driver
// is built to use plain memory at NRF_POWER.
#ifndef TESTS_IMAGE_POWER_MODEL_H
#define TESTS_IMAGE_POWER_MODEL_H

#include <stddef.h>
#include <stdint.h>

typedef struct model_bank {
    uintptr_t start;
    size_t size;
    uint32_t control; // the register's offset
    uint32_t power_bit;
} model_bank;

extern const model_bank model_banks[];
extern const size_t model_bank_count;

#endif
