// The lock, as the core uses it. The port supplies the instructions.
#ifndef CAIRN_CORE_LOCK_H
#define CAIRN_CORE_LOCK_H

#include "hints.h"

// The caller's interrupt mask. A function that takes one is entered locked and, unless it says
// otherwise, unlocks. The top three bits are free for a search's flags, which so need no register.
typedef uint32_t lock_t;

STEP void unlock(lock_t lock) { cairn_port_unlock(lock & CAIRN_PORT_UNLOCK_BITS); }

// Lets pending interrupts in, and locks again.
STEP void lock_yield(lock_t lock) {
    unlock(lock);
    cairn_port_relock();
}

#endif
