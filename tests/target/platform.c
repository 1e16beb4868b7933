// The platform of the portable tests, on a board under QEMU.
#include "platform.h"

#include "boot/boot.h"
#include "boot/cpu.h"
#include "boot/layout.h"
#include "boot/stack.h"
#include "kernel/console.h"
#include "kernel/timer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define ICSR_PEND_PENDSV (1u << 28)
#define CONTROL_UNPRIVILEGED 1u

const unsigned platform_effort = 1;
const uint32_t platform_steps_per_call = 400;

static platform_routine *volatile pended_handler;
static platform_routine *volatile timer_handler;

void platform_print(const char *text) { console_write(CONSOLE_OUT, text, strlen(text)); }

static bool overflowed(const stack *used) { return stack_high_water(used) >= stack_size(used); }

// On a board without stack guards, an overflow could otherwise pass unnoticed.
void platform_exit(int status) {
    if (!overflowed(&thread_stack) && !overflowed(&handler_stack)) _exit(status);
    platform_print("FAILED: a stack overflowed\n");
    _exit(EXIT_FAILURE);
}

uint8_t *platform_memory(size_t *size) {
    *size = layout_span(__heap_start, __heap_end);
    return (uint8_t *)__heap_start;
}

// Writes still show, in the patterns that guards and decommitted pages hold.
void platform_forbid(const void *address, size_t size) { (void)address, (void)size; }
void platform_allow(const void *address, size_t size) { (void)address, (void)size; }

void platform_set_masked(bool masked) {
    cpu_restore_interrupts(masked);
    cpu_synchronize();
}

bool platform_is_masked(void) {
    uint32_t mask;
    __asm__ volatile("mrs %0, primask" : "=r"(mask));
    return mask != 0;
}

bool platform_in_handler(void) { return cpu_exception() != 0; }

void pendsv_handler(void) { pended_handler(); }

void platform_interrupt(platform_routine *handler) {
    pended_handler = handler;
    SCB_ICSR = ICSR_PEND_PENDSV;
    cpu_synchronize();
}

static void on_timer(void) {
    timer_stop();
    timer_handler();
}

// The extra tick aims at the middle of an instruction, where rounding cannot skip one.
void platform_interrupt_after(uint32_t steps, platform_routine *handler) {
    timer_handler = handler;
    timer_start(timer_ticks_for(steps + 1) + 1, on_timer);
}

void platform_interrupt_cancel(void) { timer_stop(); }

static uint32_t read_control(void) {
    uint32_t control;
    __asm__ volatile("mrs %0, control" : "=r"(control));
    return control;
}

static void write_control(uint32_t control) {
    __asm__ volatile("msr control, %0\n\tisb" : : "r"(control) : "memory");
}

void svc_handler(void) { write_control(read_control() & ~CONTROL_UNPRIVILEGED); }

bool platform_run_unprivileged(platform_routine *routine) {
    write_control(read_control() | CONTROL_UNPRIVILEGED);
    if (!(read_control() & CONTROL_UNPRIVILEGED)) return false; // a Cortex-M0
    routine();
    __asm__ volatile("svc 0" : : : "memory");
    return true;
}
