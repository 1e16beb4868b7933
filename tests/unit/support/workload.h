// Seeded random requests, applied to a model.
#ifndef WORKLOAD_H
#define WORKLOAD_H

#include "model.h"
#include "random.h"

typedef struct workload {
    model *model;
    rng random;
    size_t max_size; // most requests are far smaller
    size_t interrupts;
} workload;

// Sizes the slots and the requests to the heap, so that it is full from time to time.
workload workload_new(rig *heap_rig, uint32_t seed);

// Between 1 and `max_size`, with every power of two about as likely.
size_t workload_size(workload *self);

// Makes one request, of any kind that suits the heap.
void workload_step(workload *self);

// Audits the blocks after every step, and the statistics after one in `stats_period`. Then frees
// everything and expects the heap to be as it was.
void workload_run(workload *self, size_t steps, uint32_t stats_period);

// From now on, interrupts make requests of their own inside every heap call and every page hook,
// at most `max_steps` apart. One workload at a time.
void workload_add_interrupts(workload *self, uint32_t max_steps);

#endif
