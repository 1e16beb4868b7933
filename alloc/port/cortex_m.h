// What every lock on a Cortex-M asks of the processor.
#ifndef CAIRN_PORT_CORTEX_M_H
#define CAIRN_PORT_CORTEX_M_H

#include <stdbool.h>
#include <stdint.h>

#define CAIRN_PORT_FUNCTION static inline __attribute__((always_inline, no_instrument_function))

// The number of the exception being handled; zero in a thread.
CAIRN_PORT_FUNCTION uint32_t cairn_port_exception(void) {
    uint32_t number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}

// Whether the caller is an exception handler.
CAIRN_PORT_FUNCTION bool cairn_port_in_handler(void) { return cairn_port_exception() != 0; }

// Whether the caller is NMI or HardFault, exceptions 2 and 3, which no mask holds off.
CAIRN_PORT_FUNCTION bool cairn_port_is_unmaskable(void) { return cairn_port_exception() >> 1 == 1; }

// PRIMASK. Unprivileged code cannot set it, and reads it as zero.
CAIRN_PORT_FUNCTION uint32_t cairn_port_mask(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask" : "=r"(mask));
    return mask;
}

CAIRN_PORT_FUNCTION void cairn_port_mask_all(void) { __asm__ volatile("cpsid i" : : : "memory"); }

// Only the lowest bit counts.
CAIRN_PORT_FUNCTION void cairn_port_set_mask(uint32_t mask) {
    __asm__ volatile("msr primask, %0" : : "r"(mask) : "memory");
}

#endif
