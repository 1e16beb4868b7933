// Masks only the interrupts at CAIRN_BASEPRI_CEILING and below. More urgent ones are never delayed,
// and may not use the heap. primask/cairn_port.h says what each name means.
#ifndef CAIRN_PORT_H
#define CAIRN_PORT_H

#include "../cortex_m.h"

#if __ARM_ARCH_ISA_THUMB < 2
#error "Cortex-M0, M0+ and M23 have no BASEPRI: use the primask lock"
#endif

_Static_assert((CAIRN_BASEPRI_CEILING) > 0 && (CAIRN_BASEPRI_CEILING) <= 0xff,
               "CAIRN_BASEPRI_CEILING is a priority as the register holds it, from 1 to 255");

#define CAIRN_PORT_INLINE 1
#define CAIRN_PORT_UNLOCK_BITS 0xffffffffu // MSR heeds only the lowest byte

// Zero, even with the lock taken, for unprivileged code and for a ceiling that lies wholly in
// priority bits that the chip lacks.
CAIRN_PORT_FUNCTION uint32_t cairn_port_basepri(void) {
    uint32_t level;
    __asm__ volatile("mrs %0, basepri" : "=r"(level));
    return level;
}

// BASEPRI_MAX leaves a stricter level, such as the caller's own critical section, in force.
CAIRN_PORT_FUNCTION void cairn_port_relock(void) {
    __asm__ volatile("msr basepri_max, %0" : : "r"(CAIRN_BASEPRI_CEILING) : "memory");
}

CAIRN_PORT_FUNCTION uint32_t cairn_port_lock(void) {
    const uint32_t saved = cairn_port_basepri();
    cairn_port_relock();
    return saved;
}

CAIRN_PORT_FUNCTION void cairn_port_unlock(uint32_t saved) {
    __asm__ volatile("msr basepri, %0" : : "r"(saved) : "memory");
}

// For a handler whose priority is configurable. The subpriority bits play no part in masking.
CAIRN_PORT_FUNCTION bool cairn_port_ceiling_masks(uint32_t exception) {
    const uintptr_t shpr = 0xe000ed18 - 4, nvic_ipr = 0xe000e400 - 16, aircr = 0xe000ed0c;
    const uint32_t priority = *(volatile uint8_t *)((exception < 16 ? shpr : nvic_ipr) + exception);
    const uint32_t subpriority_bits = (2u << (*(volatile uint32_t *)aircr >> 8 & 7)) - 1;
    return (priority | subpriority_bits) >= (CAIRN_BASEPRI_CEILING);
}

// An urgent handler is turned away at every call, not only at the rare one that would do harm.
CAIRN_PORT_FUNCTION uint32_t cairn_port_held(uint32_t saved) {
    (void)saved;
    if (!cairn_port_basepri()) return 0;
    const uint32_t exception = cairn_port_exception();
    return !exception || (!cairn_port_is_unmaskable() && cairn_port_ceiling_masks(exception));
}

// Leaves handlers to cairn_port_held.
CAIRN_PORT_FUNCTION uint32_t cairn_port_held_quickly(uint32_t saved) {
    (void)saved;
    // The top bit of the difference is set only for a level above zero and exception zero.
    return ((cairn_port_exception() << 8) - cairn_port_basepri()) >> 31;
}

#endif
