// The demo's load on malloc(): a burst of blocks in the thread, while a timer interrupt keeps
// replacing a few of its own. A block that loses its contents ends the run.
#ifndef KERNEL_APP_WORKLOAD_H
#define KERNEL_APP_WORKLOAD_H

#include <stddef.h>

typedef struct workload_tally {
    unsigned thread_calls;
    unsigned interrupt_calls;
} workload_tally;

// Allocates, resizes and frees until about `bytes` are live.
void workload_grow(size_t bytes);

// Frees all but the oldest blocks and a few stragglers.
void workload_shrink(void);

// Frees the rest.
workload_tally workload_finish(void);

#endif
