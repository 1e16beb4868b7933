// What portable tests need from the machine. tests/host and tests/target each supply it.
#ifndef PLATFORM_H
#define PLATFORM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

void platform_print(const char *text);
_Noreturn void platform_exit(int status);

// How many times more random steps this machine runs than an emulated board.
extern const unsigned platform_effort;

// All the RAM that tests may use.
uint8_t *platform_memory(size_t *size);

// Makes any access to the range fail the run, on a machine that can.
void platform_forbid(const void *address, size_t size);
void platform_allow(const void *address, size_t size);

// The interrupt mask, as a program's own critical section sets it.
void platform_set_masked(bool masked);
bool platform_is_masked(void);
bool platform_in_handler(void);

typedef void platform_routine(void);

// Runs `handler` as an interrupt, at once. For unmasked code in thread mode.
void platform_interrupt(platform_routine *handler);

// Runs `handler` as an interrupt, once, after `steps`. A step is the finest grain at which an
// interrupt can arrive: an instruction on a board, either edge of a masked span on the host.
void platform_interrupt_after(uint32_t steps, platform_routine *handler);
void platform_interrupt_cancel(void);

// About how many steps a short heap call takes.
extern const uint32_t platform_steps_per_call;

// Runs `routine` in unprivileged thread mode. False if the machine has no such mode.
bool platform_run_unprivileged(platform_routine *routine);

#endif
