// Peterson's algorithm. It needs no exclusive loads, which Cortex-M0+ lacks and which some chips do
// not honour across cores, and it is fair: a core waits for at most one of the other's spans.
#include "cairn_port.h"
#include <cairn/lock.h>

static volatile uint32_t dual_wants[2];
static volatile uint32_t dual_gives_way;

CAIRN_PORT_FUNCTION void dual_barrier(void) { __asm__ volatile("dmb" : : : "memory"); }

// Asked anew each time, as a thread may move to the other core between two spans of one call.
CAIRN_PORT_FUNCTION uint32_t dual_core(void) { return cairn_lock_core() != 0; }

// Interrupts are masked.
CAIRN_PORT_FUNCTION void dual_enter(void) {
    const uint32_t core = dual_core();
    dual_wants[core] = true;
    dual_barrier();
    dual_gives_way = core;
    dual_barrier();
    while (dual_wants[!core] && dual_gives_way == core) __asm__ volatile("yield");
    dual_barrier();
}

uint32_t cairn_port_lock(void) {
    const uint32_t mask = cairn_port_mask();
    cairn_port_mask_all();
    // These callers could interrupt this core's own span, or be interrupted in theirs.
    if (!cairn_port_mask() || cairn_port_is_unmaskable()) return mask;
    dual_enter();
    return mask | CAIRN_PORT_TAKEN;
}

void cairn_port_unlock(uint32_t saved) {
    if (saved & CAIRN_PORT_TAKEN) {
        dual_barrier();
        dual_wants[dual_core()] = false;
    }
    cairn_port_set_mask(saved);
}
