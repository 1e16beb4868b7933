#include "probe.h"
#include "boot/boot.h"
#include "kernel/console.h"
#include "kernel/counter.h"
#include "kernel/exit.h"
#include <stdbool.h>

#define FRAME_PC 6
#define SLOT_SIZE 20u
#define SLOT_CPSID 4u

static bool masked;
static uint32_t since, span, longest, overhead;

// The counter is read first and last, so that the probe's own share is always the same.
__attribute__((used)) static void note_mask(bool masked_now) {
    if (masked) span += counter_elapsed(since, counter_read()) - overhead;
    if (span > longest) longest = span;
    masked = masked_now;
    if (masked) {
        since = counter_read();
    } else {
        span = 0;
    }
}

// Keeps every register but lr, and the flags.
__attribute__((naked, used)) static void probe(void) {
    __asm__("push {r0-r4, r12, lr}\n\t"
            "mrs r4, apsr\n\t"
            "mrs r0, primask\n\t"
            "bl note_mask\n\t"
            "msr apsr_nzcvq, r4\n\t"
            "pop {r0-r4, r12, pc}");
}

// Each slot has room for the moved instructions, then the call, then room for the branch back.
__attribute__((naked)) void probe_slots(void) {
    __asm__(".rept 256\n\t"
            ".space 6\n\t"
            "push {lr}\n\t"
            "bl probe\n\t"
            "pop.w {lr}\n\t"
            ".space 4\n\t"
            ".endr");
}

// A `cpsid` by itself is too short to become a branch, so it becomes `svc SLOT`, which goes there.
void svc_handler(void) {
    uintptr_t *frame;
    __asm__ volatile("mrs %0, psp" : "=r"(frame));
    uint8_t slot = ((const uint8_t *)frame[FRAME_PC])[-2];
    frame[FRAME_PC] = ((uintptr_t)probe_slots & ~1u) + slot * SLOT_SIZE + SLOT_CPSID;
}

uint32_t probe_take_longest(void) {
    uint32_t result = longest;
    longest = 0;
    return result;
}

void probe_calibrate(void) {
    // A span of one instruction.
    __asm__ volatile("mrs r0, primask\n\tcpsid i\n\tmsr primask, r0" : : : "r0", "memory");
    if (longest == 0) {
        console_errorf("this image has no probes\n");
        exit(EXIT_BAD_INPUT);
    }
    overhead = probe_take_longest() - 1;
}
