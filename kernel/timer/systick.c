#include "boot/boot.h"
#include "boot/cpu.h"
#include "kernel/timer.h"

#define CONTROL REGISTER(0xE000E010u)
#define RELOAD REGISTER(0xE000E014u)
#define CURRENT REGISTER(0xE000E018u)

#define CONTROL_ENABLE 1u
#define CONTROL_INTERRUPT 2u
#define CONTROL_CPU_CLOCK 4u
#define ICSR_UNPEND_SYSTICK (1u << 25)

static timer_callback *volatile on_tick;

void systick_handler(void) { on_tick(); }

static void run(uint32_t reload, uint32_t options) {
    RELOAD = reload;
    CURRENT = 0;
    CONTROL = CONTROL_CPU_CLOCK | CONTROL_ENABLE | options;
}

void timer_start(uint32_t period, timer_callback *callback) {
    timer_stop();
    on_tick = callback;
    run(period - 1, CONTROL_INTERRUPT);
}

void timer_stop(void) {
    CONTROL = CONTROL_CPU_CLOCK;
    SCB_ICSR = ICSR_UNPEND_SYSTICK;
}

void timer_run_free(void) {
    timer_stop();
    run(TIMER_PERIOD_MAX, 0);
}

uint32_t timer_now(void) { return TIMER_PERIOD_MAX - CURRENT; }
