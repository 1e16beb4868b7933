#include "kernel/counter.h"
#include "boot/cpu.h"
#include "kernel/timer.h"
#include <stdbool.h>

#define DEMCR REGISTER(0xE000EDFCu)
#define DWT_CTRL REGISTER(0xE0001000u)
#define DWT_CYCCNT REGISTER(0xE0001004u)

#define DEMCR_TRACE_ENABLE (1u << 24)
#define DWT_CTRL_CYCCNT_ENABLE 1u
#define MAY_HAVE_DWT (__ARM_ARCH_ISA_THUMB >= 2)
#define PROBE_ROUNDS 1000u

static bool by_dwt, emulated;
static uint32_t reading_cost;

// QEMU's cycle counter stays at zero.
static bool start_dwt(void) {
    if (!MAY_HAVE_DWT) return false;
    DEMCR |= DEMCR_TRACE_ENABLE;
    DWT_CTRL |= DWT_CTRL_CYCCNT_ENABLE;
    uint32_t before = DWT_CYCCNT;
    return DWT_CYCCNT != before;
}

static uint32_t instructions_in(uint32_t ticks) {
    const uint64_t each = TIMER_NANOTICKS_PER_INSTRUCTION;
    return (uint32_t)((ticks * UINT64_C(1000000000) + each / 2) / each);
}

static uint32_t ticks_between(uint32_t before, uint32_t after) {
    return (after - before) & TIMER_PERIOD_MAX;
}

// Two instructions a round.
__attribute__((noinline)) static uint32_t time_loop(uint32_t rounds) {
    uint32_t before = counter_read();
    __asm__ volatile(".syntax unified\n1:\tsubs %0, #1\n\tbne 1b" : "+l"(rounds) : : "cc");
    return instructions_in(ticks_between(before, counter_read()));
}

// No silicon takes exactly the fractional number of ticks that QEMU gives an instruction.
static bool keeps_emulated_time(void) {
    return time_loop(2 * PROBE_ROUNDS) - time_loop(PROBE_ROUNDS) == 2 * PROBE_ROUNDS;
}

void counter_start(void) {
    timer_run_free();
    by_dwt = start_dwt();
    emulated = !by_dwt && keeps_emulated_time();
    reading_cost = 0;
    uint32_t before = counter_read();
    reading_cost = counter_elapsed(before, counter_read());
}

const char *counter_unit(void) { return emulated ? "instructions" : "cycles"; }

// Never inlined, so that reading costs the same here as in any other file.
__attribute__((noinline)) uint32_t counter_read(void) { return by_dwt ? DWT_CYCCNT : timer_now(); }

__attribute__((noinline)) uint32_t counter_elapsed(uint32_t before, uint32_t after) {
    uint32_t ticks = ticks_between(before, after);
    uint32_t count = emulated ? instructions_in(ticks) : ticks;
    return count > reading_cost ? count - reading_cost : 0;
}
