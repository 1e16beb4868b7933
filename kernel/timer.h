// The board's one timer, at BOARD_TICK_HZ: SysTick, or TIMER0 on an nRF51. It serves either as a
// periodic interrupt or as the counter of kernel/counter.h; starting one stops the other.
#ifndef KERNEL_TIMER_H
#define KERNEL_TIMER_H

#include <stdint.h>

#define TIMER_PERIOD_MIN 2u
#define TIMER_PERIOD_MAX 0xFFFFFFu

// Under QEMU an instruction lasts this many billionths of a tick: always more than two ticks, so
// trying each period in turn interrupts each instruction in turn.
#define TIMER_NANOTICKS_PER_INSTRUCTION ((uint64_t)BOARD_TICK_HZ << BOARD_ICOUNT_SHIFT)

typedef void timer_callback(void);

// Calls `callback` from the timer's interrupt every `period` ticks, counting from now. The callback
// may start the timer afresh, or stop it.
void timer_start(uint32_t period, timer_callback *callback);

// No call follows, even if one was pending.
void timer_stop(void);

// For the counter: runs without interrupts, and timer_now counts up modulo TIMER_PERIOD_MAX + 1.
void timer_run_free(void);
uint32_t timer_now(void);

// How many ticks `instructions` take under QEMU, rounded up.
static inline uint32_t timer_ticks_for(uint32_t instructions) {
    return (uint32_t)((instructions * TIMER_NANOTICKS_PER_INSTRUCTION + 999999999u) / 1000000000u);
}

#endif
