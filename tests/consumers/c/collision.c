// The heap and the stacks. An sbrk that compares against the stack pointer fails the first test.
#include "require.h"
#include "steps.h"
#include <stdint.h>
#include <stdlib.h>

extern char __heap_start[], __heap_end[];

enum { BLOCK = 100 };

typedef struct held {
    struct held *volatile next;
} held;

static size_t capacity;

static void exhaust(void) {
    held *list = NULL;
    capacity = 0;
    for (held *block; (block = malloc(BLOCK)); list = block, capacity++) {
        REQUIRE((uintptr_t)block >= (uintptr_t)__heap_start);
        REQUIRE((uintptr_t)block + BLOCK <= (uintptr_t)__heap_end);
        block->next = list;
    }
    while (list) {
        held *const next = list->next;
        free(list);
        list = next;
    }
}

// Calls r0 with the process stack at r1, as a task would run.
void run_as_task(void (*task)(void), void *stack_top);
__attribute__((naked, noinline)) void run_as_task(void (*task)(void) __attribute__((unused)),
                                                  void *stack_top __attribute__((unused))) {
    __asm__(".syntax unified\n\t"
            "push {r4, lr}\n\tmsr psp, r1\n\t"
            "mrs r4, control\n\tadds r1, r4, #2\n\tmsr control, r1\n\tisb\n\t"
            "blx r0\n\t"
            "msr control, r4\n\tisb\n\tpop {r4, pc}");
}

void try_exhaustion_from_both_stacks(void) {
    static uint64_t task_stack[512];
    REQUIRE((uintptr_t)task_stack < (uintptr_t)__heap_start);
    exhaust();
    const size_t from_main = capacity;
    REQUIRE(from_main * BLOCK > ((uintptr_t)__heap_end - (uintptr_t)__heap_start) / 2);
    capacity = 0;
    run_as_task(exhaust, task_stack + sizeof task_stack / sizeof *task_stack);
    REQUIRE(capacity == from_main);
}

// One frame that reaches a little way past the stack's reservation.
__attribute__((noinline)) void overflow_the_stack(void) {
    const size_t room = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)__heap_end;
    volatile char frame[room + 64];
    for (size_t i = 0; i < sizeof frame; i++) frame[i] = 0x5a;
}
