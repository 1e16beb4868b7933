// The default lock: masks every interrupt but NMI and HardFault, on any Cortex-M.
#ifndef CAIRN_PORT_H
#define CAIRN_PORT_H

#include <stdbool.h>
#include <stdint.h>

// Takes the lock, and returns what cairn_port_unlock needs to put the caller's mask back.
static inline __attribute__((always_inline)) uint32_t cairn_port_lock(void) {
    uint32_t saved;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(saved) : : "memory");
    return saved;
}

// 1 if the lock just taken protects the heap, otherwise 0. Unprivileged code cannot set PRIMASK,
// and reads it as zero.
static inline __attribute__((always_inline)) uint32_t cairn_port_held(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask" : "=r"(mask));
    return mask;
}

static inline __attribute__((always_inline)) void cairn_port_unlock(uint32_t saved) {
    __asm__ volatile("msr primask, %0" : : "r"(saved) : "memory");
}

// Whether the caller is an exception handler.
static inline bool cairn_port_in_handler(void) {
    uint32_t exception;
    __asm__ volatile("mrs %0, ipsr" : "=r"(exception));
    return exception != 0;
}

#endif
