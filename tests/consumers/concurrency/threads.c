// Every thread runs on the main stack pointer, so a handler uses the stack of the one it
// interrupts.
#include "threads.h"

#include "cpu.h"
#include <stdbool.h>

enum { STACK_WORDS = 384, XPSR_THUMB = 1 << 24 };
#define RETURN_TO_THREAD 0xfffffff9u

// The top of a waiting thread's stack: what PendSV pushed, then what the processor did.
typedef struct context {
    uint32_t r8_to_r11[4], r3_to_r7[5], exception_return;
    uint32_t r0, r1_to_r3[3], r12, lr, pc, xpsr;
} context;

static struct {
    _Alignas(8) uint32_t room[STACK_WORDS];
    context first;
} stacks[THREADS - 1];

static context *waiting[THREADS];
static unsigned current;
static void (*thread_body)(unsigned number);
static volatile bool finished[THREADS];

__attribute__((used)) context *threads_choose(context *saved) {
    waiting[current] = saved;
    do current = (current + 1) % THREADS;
    while (current != 0 && (finished[current] || !waiting[current]));
    return waiting[current];
}

// In Cortex-M0's instructions, which every core has.
__attribute__((naked)) void PendSV_Handler(void) {
    __asm__("push {r3-r7, lr}\n\t"
            "mov r4, r8\n\tmov r5, r9\n\tmov r6, r10\n\tmov r7, r11\n\t"
            "push {r4-r7}\n\t"
            "mov r0, sp\n\tbl threads_choose\n\tmov sp, r0\n\t"
            "pop {r4-r7}\n\t"
            "mov r8, r4\n\tmov r9, r5\n\tmov r10, r6\n\tmov r11, r7\n\t"
            "pop {r3-r7, pc}");
}

void threads_switch(void) {
    ICSR = ICSR_PEND_PENDSV;
    cpu_settle();
}

static void run_thread(unsigned number) {
    thread_body(number);
    finished[number] = true;
    threads_switch();
}

void threads_run(void (*body)(unsigned number)) {
    thread_body = body;
    for (unsigned number = 1; number < THREADS; number++) {
        context *const first = &stacks[number - 1].first;
        *first = (context){.exception_return = RETURN_TO_THREAD,
                           .r0 = number,
                           .pc = (uintptr_t)run_thread & ~1u,
                           .xpsr = XPSR_THUMB};
        cpu_settle();
        waiting[number] = first;
    }
    body(0);
    for (unsigned number = 1; number < THREADS; number++)
        while (!finished[number]) threads_switch();
}
