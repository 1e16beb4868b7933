// Random requests on blocks that all callers share, so that each frees what the others allocated.
// Blocks carry a pattern, which shows if two of them ever overlap.
#ifndef CHURN_H
#define CHURN_H

#include <stddef.h>
#include <stdint.h>

typedef struct churn_calls {
    void *(*allocate)(size_t size);
    void (*release)(void *block);
} churn_calls;

// malloc, calloc, memalign and realloc, picked by the size.
extern const churn_calls churn_with_libc;

// One for each thread, handler or core.
typedef struct churner {
    uint32_t random; // any seed
    uint32_t steps;
    uint32_t foreign_frees; // of blocks that another churner allocated
} churner;

uint32_t churn_random(churner *self);

// Allocates a block, and frees the one whose place it takes.
void churn_step(churner *self, const churn_calls *calls);

// Frees every block. All churners have stopped.
void churn_finish(const churn_calls *calls);

#endif
