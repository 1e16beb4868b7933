#include "boot/stack.h"
#include "boot/layout.h"

#define PAINT 0x57AC57ACu

const stack thread_stack = {"thread", __thread_stack_start, __thread_stack_end};
const stack handler_stack = {"handler", __handler_stack_start, __handler_stack_end};

// Inlined and volatile: a call, even to memset, would put a frame in the words being painted.
static inline __attribute__((always_inline)) void paint(void *start, const void *end) {
    for (volatile uint32_t *word = start; (uintptr_t)word < (uintptr_t)end; word++) *word = PAINT;
}

void stack_paint(void) {
    void *in_use;
    __asm__ volatile("mov %0, sp" : "=r"(in_use));
    paint(thread_stack.start, in_use);
    paint(handler_stack.start, handler_stack.end);
}

size_t stack_size(const stack *self) { return layout_span(self->start, self->end); }

size_t stack_high_water(const stack *self) {
    const uint32_t *word = (const void *)self->start;
    while ((uintptr_t)word < (uintptr_t)self->end && *word == PAINT) word++;
    return layout_span(word, self->end);
}

bool stack_was_full(const stack *self) { return stack_high_water(self) == stack_size(self); }
