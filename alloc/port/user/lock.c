// Calls the program's pair, and notices a caller that the pair failed to hold off.
#include "cairn_port.h"
#include <cairn/lock.h>

// The pair itself guards these.
static volatile bool user_lock_occupied;
static volatile uint32_t user_lock_state;

uint32_t cairn_port_lock(void) {
    // Before asking the pair, in which such a handler could wait for ever.
    if (cairn_port_is_unmaskable()) return 0;
    const uint32_t state = cairn_lock_acquire();
    if (user_lock_occupied) {
        cairn_lock_release(state);
        return 0;
    }
    user_lock_occupied = true;
    user_lock_state = state;
    __asm__ volatile("" : : : "memory");
    return CAIRN_PORT_TAKEN;
}

void cairn_port_unlock(uint32_t saved) {
    if (!(saved & CAIRN_PORT_TAKEN)) return;
    __asm__ volatile("" : : : "memory");
    const uint32_t state = user_lock_state;
    user_lock_occupied = false;
    cairn_lock_release(state);
}
