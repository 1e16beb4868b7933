// The port for a lock too long to inline, whose folder has a lock.c with these two functions.
// primask/cairn_port.h says what each name means.
#ifndef CAIRN_PORT_CALLED_H
#define CAIRN_PORT_CALLED_H

#include "cortex_m.h"

#define CAIRN_PORT_INLINE 0
#define CAIRN_PORT_UNLOCK_BITS 0xffffffffu

// Set in cairn_port_lock's result unless it turned the caller away.
#define CAIRN_PORT_TAKEN 2u

uint32_t cairn_port_lock(void);
void cairn_port_unlock(uint32_t saved);

// The core may yield before it asks cairn_port_held, so a caller can be turned away here too.
CAIRN_PORT_FUNCTION void cairn_port_relock(void) { (void)cairn_port_lock(); }

CAIRN_PORT_FUNCTION uint32_t cairn_port_held(uint32_t saved) {
    return (saved & CAIRN_PORT_TAKEN) != 0;
}

CAIRN_PORT_FUNCTION uint32_t cairn_port_held_quickly(uint32_t saved) {
    return cairn_port_held(saved);
}

#endif
