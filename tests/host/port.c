// A model of one core: its interrupt mask, its modes and a timer. It supplies the heap's lock, and
// delivers interrupts at the edges of masked spans, since that is where they can matter.
#include "port.h"

#include "cairn_port.h"
#include "platform.h"
#include "test.h"

const uint32_t platform_steps_per_call = 8;

static bool masked;
static bool in_handler;
static bool unprivileged;
static platform_routine *timer_handler;
static uint32_t steps_left;
static void (*edge_observer)(bool begins);

void platform_interrupt(platform_routine *handler) {
    EXPECT(!masked && !in_handler);
    in_handler = true;
    handler();
    in_handler = false;
    EXPECT(!masked);
}

void platform_interrupt_after(uint32_t steps, platform_routine *handler) {
    steps_left = steps;
    timer_handler = handler;
}

void platform_interrupt_cancel(void) { timer_handler = NULL; }

static void pass_edge(bool begins) {
    if (edge_observer) edge_observer(begins);
    if (!timer_handler || in_handler || steps_left-- != 0) return;
    platform_routine *handler = timer_handler;
    timer_handler = NULL;
    platform_interrupt(handler);
}

void port_observe_edges(void (*observer)(bool begins)) { edge_observer = observer; }

void platform_set_masked(bool wanted) {
    if (unprivileged || masked == wanted) return;
    if (wanted) pass_edge(true);
    masked = wanted;
    if (!wanted) pass_edge(false);
}

bool platform_is_masked(void) { return masked; }
bool platform_in_handler(void) { return in_handler; }

bool platform_run_unprivileged(platform_routine *routine) {
    unprivileged = true;
    routine();
    unprivileged = false;
    return true;
}

uint32_t cairn_port_lock(void) {
    bool saved = masked;
    platform_set_masked(true);
    return saved;
}

uint32_t cairn_port_held(uint32_t saved) {
    (void)saved;
    return masked;
}

void cairn_port_unlock(uint32_t saved) {
    EXPECT(masked || unprivileged);
    EXPECT_LE(saved, 1);
    platform_set_masked(saved);
}

bool cairn_port_in_handler(void) { return in_handler; }
