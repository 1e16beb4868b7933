// What the RAM power controls of the nRF51 and nRF52 have in common.
#ifndef KERNEL_POWER_NRF_H
#define KERNEL_POWER_NRF_H

#include "boot/layout.h"
#include "kernel/ram_power.h"

// The POWER peripheral. The tests move it into RAM.
#ifndef NRF_POWER
#define NRF_POWER 0x40000000
#endif

#define TEXT_OF(value) #value
#define TEXT(macro) TEXT_OF(macro)

// A bank's retention bit lies this far above its power bit, in the same register.
#define NRF_RETENTION_SHIFT 16

typedef struct nrf_bank {
    volatile uint32_t *control;
    uint32_t power_bit;
    size_t size;
} nrf_bank;

// The bank that starts `offset` bytes into RAM. Each chip's file defines this.
nrf_bank nrf_bank_at(size_t offset);

bool nrf_commit(void *context, void *address, size_t size);
void nrf_decommit(void *context, void *address, size_t size);

// Powering down saves so little that it is left to the idle loop: there is no threshold.
#define NRF_PAGES(table)                                                                           \
    {                                                                                              \
        .base = __ram_start, .groups = (table), .group_count = sizeof(table) / sizeof *(table),    \
        .commit = nrf_commit, .decommit = nrf_decommit                                             \
    }

#endif
