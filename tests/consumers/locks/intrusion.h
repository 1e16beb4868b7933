// A handler that uses the heap, arriving at each instruction of a thread's heap calls in turn.
#ifndef INTRUSION_H
#define INTRUSION_H

#include <stdbool.h>
#include <stdint.h>

typedef struct intrusions {
    unsigned served;
    unsigned refused; // each of its calls reached the fault handler
} intrusions;

// `arm` makes the handler run once, after `ticks`. Requires a sound heap after each run.
intrusions intrusion_sweep(void (*arm)(uint32_t ticks));

// The handler's part. True if it was served.
bool intrude(void);

#endif
