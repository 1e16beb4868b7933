// The BASEPRI lock: who may use the heap, and who is never kept waiting.
#include "audit.h"
#include "cpu.h"
#include "faults.h"
#include "intrusion.h"
#include <stdlib.h>

enum { URGENT = CEILING - 0x10, TICKS_PER_INSTRUCTION = 4 };

static uint32_t soonest, latest; // ticks from the timer's expiry to its handler
static unsigned inside_spans;
static volatile bool interrupt_was_served;

static void arm_systick(uint32_t ticks) {
    systick_start(ticks);
    SYSTICK_RELOAD = SYSTICK_MAX; // from the expiry on, it counts the delay
}

void SysTick_Handler(void) {
    const uint32_t delay = SYSTICK_MAX - SYSTICK_VALUE;
    systick_stop();
    if (READ_SPECIAL(basepri)) inside_spans++;
    // The first few expire before the reload value has changed.
    if (delay < SYSTICK_MAX / 2 && delay < soonest) soonest = delay;
    if (delay < SYSTICK_MAX / 2 && delay > latest) latest = delay;
    intrude();
}

static intrusions sweep_at(uint32_t priority) {
    soonest = UINT32_MAX;
    latest = inside_spans = 0;
    systick_set_priority(priority);
    return intrusion_sweep(arm_systick);
}

static void urgent_handler_is_refused_and_never_delayed(void) {
    REQUIRE(sweep_at(URGENT).served == 0);
    REQUIRE(inside_spans > 200);
    REQUIRE(latest - soonest <= TICKS_PER_INSTRUCTION);
}

static void handler_at_the_ceiling_waits_and_is_served(void) {
    REQUIRE(sweep_at(CEILING).refused == 0);
    REQUIRE(inside_spans == 0);
    REQUIRE(latest - soonest > 20 * TICKS_PER_INSTRUCTION);
}

void Interrupt1_Handler(void) {
    void *const block = malloc(8);
    interrupt_was_served = block;
    REQUIRE(faults_take().kind == (block ? CAIRN_FAULT_NONE : CAIRN_FAULT_UNPRIVILEGED));
    free(block);
}

static bool serves_interrupt(uint32_t priority, uint32_t subpriority_bits) {
    AIRCR = 0x05fa0000 | (subpriority_bits - 1) << 8;
    NVIC_PRIORITIES = priority << 8;
    NVIC_ENABLE = NVIC_PEND = 1 << 1;
    cpu_settle();
    return interrupt_was_served;
}

static void only_the_group_priority_counts(void) {
    REQUIRE(serves_interrupt(PRIORITY_LOWEST, 1) && serves_interrupt(CEILING, 1));
    REQUIRE(!serves_interrupt(CEILING - 1, 1) && !serves_interrupt(0, 1));
    REQUIRE(serves_interrupt(URGENT, 5) && !serves_interrupt(URGENT - 1, 5));
}

static uint32_t level_in_hook;

static bool note_level(void *context, cairn_heap *heap, size_t size) {
    (void)context, (void)heap, (void)size;
    level_in_hook = READ_SPECIAL(basepri);
    return false;
}

static void callers_level_is_kept(uint32_t level) {
    WRITE_SPECIAL(basepri, level);
    cairn_heap_set_oom_hook(cairn_system_heap(), note_level, NULL);
    void *const block = malloc(1000);
    REQUIRE(block && !malloc(CAIRN_REGION_MAX / 2));
    free(block);
    REQUIRE(level_in_hook == level && READ_SPECIAL(basepri) == level);
    WRITE_SPECIAL(basepri, 0);
}

static void stricter_critical_section_is_never_opened(void) {
    interrupt_was_served = true;
    WRITE_SPECIAL(basepri, URGENT);
    REQUIRE(serves_interrupt(URGENT, 1)); // pending; it would be refused if it ran
    free(malloc(1000));
    REQUIRE(interrupt_was_served);
    WRITE_SPECIAL(basepri, 0);
    REQUIRE(!interrupt_was_served);
}

int main(void) {
    urgent_handler_is_refused_and_never_delayed();
    handler_at_the_ceiling_waits_and_is_served();
    only_the_group_priority_counts();
    callers_level_is_kept(URGENT);
    callers_level_is_kept(CEILING + 0x40);
    stricter_critical_section_is_never_opened();
    REQUIRE(audit().used == 0);
    return 0;
}
