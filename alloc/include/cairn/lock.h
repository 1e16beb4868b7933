// What the program supplies for the locks that need it. docs/locks.md compares the locks.
// None of these functions may use a heap.
#ifndef CAIRN_LOCK_H
#define CAIRN_LOCK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// For CAIRN_LOCK=dual: zero on one core, and anything else on the other. Called with interrupts
// masked, from the first heap call on.
uint32_t cairn_lock_core(void);

// For CAIRN_LOCK=user: keeps every other caller out until cairn_lock_release, which gets the value
// returned here. One pair serves all heaps, from the first heap call on, which may come before
// main(). A heap call may take the lock several times, but never while it holds it. NMI and
// HardFault are turned away without it.
uint32_t cairn_lock_acquire(void);
void cairn_lock_release(uint32_t state);

#ifdef __cplusplus
}
#endif
#endif
