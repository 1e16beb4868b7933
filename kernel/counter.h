// Measures code: in instructions, exactly, under QEMU with -icount; in cycles on silicon, by the
// DWT where the core has one.
//
//     uint32_t before = counter_read();
//     work();
//     uint32_t cost = counter_elapsed(before, counter_read());
#ifndef KERNEL_COUNTER_H
#define KERNEL_COUNTER_H

#include <stdint.h>

// Takes the timer over (kernel/timer.h).
void counter_start(void);

// "instructions" or "cycles".
const char *counter_unit(void);

uint32_t counter_read(void);

// What ran between two readings, less the cost of reading. They must be under 2^24 ticks apart,
// which is at least 4 million instructions.
uint32_t counter_elapsed(uint32_t before, uint32_t after);

#endif
