// The two stacks, and how deep each has been.
#ifndef BOOT_STACK_H
#define BOOT_STACK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct stack {
    const char *name;
    char *start; // the lowest address
    char *end;
} stack;

extern const stack thread_stack;
extern const stack handler_stack;

// Fills the unused part of both stacks with a pattern. Reset calls it, in thread mode.
void stack_paint(void);

size_t stack_size(const stack *self);

// The most bytes that were ever in use, judged by the lowest word that has lost the pattern.
size_t stack_high_water(const stack *self);

// Whether its very last word has been used, which almost always means that it overflowed.
bool stack_was_full(const stack *self);

#endif
