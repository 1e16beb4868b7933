// The lock for tests and tools on a 32-bit host. The program supplies the four functions, so it can
// count masked spans, play an interrupt at each unlock, or act as unprivileged code.
// port/primask/cairn_port.h says what each one means.
#ifndef CAIRN_PORT_H
#define CAIRN_PORT_H

#include <stdbool.h>
#include <stdint.h>

#define CAIRN_PORT_INLINE 0
#define CAIRN_PORT_UNLOCK_BITS 0x1fffffffu

uint32_t cairn_port_lock(void);
uint32_t cairn_port_held(uint32_t saved);
void cairn_port_unlock(uint32_t saved);
bool cairn_port_in_handler(void);

static inline void cairn_port_relock(void) { (void)cairn_port_lock(); }
static inline uint32_t cairn_port_held_quickly(uint32_t saved) { return cairn_port_held(saved); }

#endif
