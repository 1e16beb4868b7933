// The default lock: masks every interrupt but NMI and HardFault, on any Cortex-M.
#ifndef CAIRN_PORT_H
#define CAIRN_PORT_H

#include <stdbool.h>
#include <stdint.h>

// Whether locking and unlocking call no functions.
#define CAIRN_PORT_INLINE 1

// cairn_port_lock never sets the top three bits, and the core keeps flags there. These are the bits
// that it may leave in what it gives cairn_port_unlock: here all, as MSR heeds only the lowest.
#define CAIRN_PORT_UNLOCK_BITS 0xffffffffu

#define CAIRN_PORT_FUNCTION static inline __attribute__((always_inline, no_instrument_function))

// Takes the lock, and returns what cairn_port_unlock needs to put the caller's mask back.
CAIRN_PORT_FUNCTION uint32_t cairn_port_lock(void) {
    uint32_t saved;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(saved) : : "memory");
    return saved;
}

CAIRN_PORT_FUNCTION void cairn_port_unlock(uint32_t saved) {
    __asm__ volatile("msr primask, %0" : : "r"(saved) : "memory");
}

// Takes the lock again after cairn_port_unlock, when the saved mask is still at hand.
CAIRN_PORT_FUNCTION void cairn_port_relock(void) { __asm__ volatile("cpsid i" : : : "memory"); }

CAIRN_PORT_FUNCTION uint32_t cairn_port_exception(void) {
    uint32_t number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}

// Unprivileged code cannot set PRIMASK, and reads it as zero.
CAIRN_PORT_FUNCTION uint32_t cairn_port_mask(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask" : "=r"(mask));
    return mask;
}

// 1 if the lock just taken protects the heap, otherwise 0: for unprivileged code, and for NMI and
// HardFault, exceptions 2 and 3, when they may have broken into another call's masked span.
CAIRN_PORT_FUNCTION uint32_t cairn_port_held(uint32_t saved) {
    return saved & 1 ? cairn_port_exception() >> 1 != 1 : cairn_port_mask();
}

// As cairn_port_held, but may say 0 to leave the question to that: here, inside a critical section.
CAIRN_PORT_FUNCTION uint32_t cairn_port_held_quickly(uint32_t saved) {
    return cairn_port_mask() & ~saved;
}

// Whether the caller is an exception handler.
CAIRN_PORT_FUNCTION bool cairn_port_in_handler(void) { return cairn_port_exception() != 0; }

#endif
