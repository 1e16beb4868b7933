// The default lock: masks every interrupt but NMI and HardFault, on any Cortex-M.
#ifndef CAIRN_PORT_H
#define CAIRN_PORT_H

#include "../cortex_m.h"

// Whether locking and unlocking call no functions.
#define CAIRN_PORT_INLINE 1

// cairn_port_lock never sets the top three bits, and the core keeps flags there. These are the bits
// that it may leave in what it gives cairn_port_unlock: here all, as MSR heeds only the lowest.
#define CAIRN_PORT_UNLOCK_BITS 0xffffffffu

// Takes the lock, and returns what cairn_port_unlock needs to put the caller's mask back.
// The core never takes it while it holds it.
CAIRN_PORT_FUNCTION uint32_t cairn_port_lock(void) {
    uint32_t saved;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(saved) : : "memory");
    return saved;
}

CAIRN_PORT_FUNCTION void cairn_port_unlock(uint32_t saved) { cairn_port_set_mask(saved); }

// Takes the lock again after cairn_port_unlock, when the saved mask is still at hand.
CAIRN_PORT_FUNCTION void cairn_port_relock(void) { cairn_port_mask_all(); }

// 1 if the lock just taken protects the heap, otherwise 0: for unprivileged code, and for NMI and
// HardFault when they may have broken into another call's masked span.
CAIRN_PORT_FUNCTION uint32_t cairn_port_held(uint32_t saved) {
    return __builtin_expect((saved & 1) != 0, 0) ? !cairn_port_is_unmaskable() : cairn_port_mask();
}

// As cairn_port_held, but may say 0 to leave the question to that: here, inside a critical section.
#ifdef __thumb2__
// A macro, or GCC copies `saved` to a register that it must then save.
#define cairn_port_held_quickly(saved)                                                             \
    __extension__({                                                                                \
        uint32_t held;                                                                             \
        __asm__ volatile("mrs %0, primask\n\tbic %0, %1" : "=&r"(held) : "r"(saved));              \
        held;                                                                                      \
    })
#else
CAIRN_PORT_FUNCTION uint32_t cairn_port_held_quickly(uint32_t saved) {
    return cairn_port_mask() & ~saved;
}
#endif

#endif
