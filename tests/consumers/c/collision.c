// The heap and the stacks. An sbrk that compares against the stack pointer fails the first test.
#include "require.h"
#include "steps.h"
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

extern char __heap_start[], __heap_end[];

enum { BLOCK = 100, TASK_STACK_SIZE = 2048, PAINT = 0xa5 };

typedef struct held {
    struct held *volatile next;
} held;

static size_t capacity;
static _Alignas(8) unsigned char task_stack[TASK_STACK_SIZE];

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

static void run_on_task_stack(void (*task)(void)) {
    run_as_task(task, task_stack + TASK_STACK_SIZE);
}

void try_exhaustion_from_both_stacks(void) {
    REQUIRE((uintptr_t)task_stack < (uintptr_t)__heap_start);
    exhaust();
    const size_t from_main = capacity;
    REQUIRE(from_main * BLOCK > ((uintptr_t)__heap_end - (uintptr_t)__heap_start) / 2);
    capacity = 0;
    run_on_task_stack(exhaust);
    REQUIRE(capacity == from_main);
}

// Refusals take the longest paths.
static void call_everything(void) {
    static void *volatile block, *volatile other;
    exhaust();
    for (size_t size = 16; (block = calloc(1, size)); size *= 2) {
        other = aligned_alloc(64, 64);
        void *const grown = realloc(block, 3 * size);
        free(grown ? grown : block);
        free(other);
    }
}

// The limits are the ones in docs/integration.md.
void try_a_small_stack(void) {
#ifdef __OPTIMIZE__
    const size_t limit = 512;
#else
    const size_t limit = 1024;
#endif
    memset(task_stack, PAINT, sizeof task_stack);
    run_on_task_stack(call_everything);
    size_t depth = TASK_STACK_SIZE;
    while (task_stack[TASK_STACK_SIZE - depth] == PAINT) depth--;
    printf("stack depth %u\n", (unsigned)depth);
    REQUIRE(depth <= limit);
}

// One frame that reaches a little way past the stack's reservation.
__attribute__((noinline)) void overflow_the_stack(void) {
    const size_t room = (uintptr_t)__builtin_frame_address(0) - (uintptr_t)__heap_end;
    volatile char frame[room + 64];
    for (size_t i = 0; i < sizeof frame; i++) frame[i] = 0x5a;
}
