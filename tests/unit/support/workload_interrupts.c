// Interrupts that share a workload's heap and its blocks.
#include "workload.h"

static workload *shared;
static uint32_t spacing;
static volatile bool inside_call;

static void make_requests(void) {
    shared->interrupts++;
    do workload_step(shared);
    while (rng_one_in(&shared->random, 3));
}

static void on_timer(void) {
    if (!inside_call) return;
    make_requests();
    platform_interrupt_after(rng_below(&shared->random, spacing), on_timer);
}

static void start(void) {
    inside_call = true;
    platform_interrupt_after(rng_below(&shared->random, spacing), on_timer);
}

static void stop(void) {
    inside_call = false;
    platform_interrupt_cancel();
}

static void interrupt_hook(pager *hooks) {
    if (!inside_call || platform_in_handler()) return;
    platform_interrupt(make_requests);
    hooks->refuses = rng_one_in(&shared->random, 8);
}

void workload_add_interrupts(workload *self, uint32_t max_steps) {
    shared = self;
    spacing = max_steps;
    self->model->before_call = start;
    self->model->after_call = stop;
    self->model->disturbed = true;
    rig *heap_rig = self->model->rig;
    for (size_t i = 0; i < heap_rig->bank_count; i++)
        if (heap_rig->banks[i].pager) heap_rig->banks[i].pager->during_hook = interrupt_hook;
}
