// TIMER0 of the nRF51, undivided.
#include "boot/boot.h"
#include "boot/cpu.h"
#include "kernel/timer.h"

#define TASKS_START REGISTER(0x40008000u)
#define TASKS_STOP REGISTER(0x40008004u)
#define TASKS_CLEAR REGISTER(0x4000800Cu)
#define TASKS_CAPTURE_1 REGISTER(0x40008044u)
#define EVENTS_COMPARE_0 REGISTER(0x40008140u)
#define SHORTS REGISTER(0x40008200u)
#define INTENSET REGISTER(0x40008304u)
#define INTENCLR REGISTER(0x40008308u)
#define BITMODE REGISTER(0x40008508u)
#define PRESCALER REGISTER(0x40008510u)
#define CC_0 REGISTER(0x40008540u)
#define CC_1 REGISTER(0x40008544u)

#define SHORTS_COMPARE_0_CLEAR 1u
#define INTERRUPT_COMPARE_0 (1u << 16)
#define BITMODE_24 2u
#define TIMER0_IRQ_MASK (1u << 8)

static timer_callback *volatile on_tick;

// Reading back waits for the write, or the interrupt would be raised again.
static void clear_event(void) {
    EVENTS_COMPARE_0 = 0;
    (void)EVENTS_COMPARE_0;
}

void irq_handler(void) {
    clear_event();
    on_tick();
}

static void run(uint32_t shortcuts) {
    BITMODE = BITMODE_24;
    PRESCALER = 0;
    SHORTS = shortcuts;
    TASKS_CLEAR = 1;
    TASKS_START = 1;
}

void timer_start(uint32_t period, timer_callback *callback) {
    timer_stop();
    on_tick = callback;
    CC_0 = period;
    INTENSET = INTERRUPT_COMPARE_0;
    NVIC_ISER = TIMER0_IRQ_MASK;
    run(SHORTS_COMPARE_0_CLEAR);
}

void timer_stop(void) {
    INTENCLR = INTERRUPT_COMPARE_0;
    TASKS_STOP = 1;
    clear_event();
    NVIC_ICPR = TIMER0_IRQ_MASK;
}

void timer_run_free(void) {
    timer_stop();
    run(0);
}

uint32_t timer_now(void) {
    TASKS_CAPTURE_1 = 1;
    return CC_1;
}
