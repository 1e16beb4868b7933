#include "preemption.h"

#include "audit.h"
#include "cpu.h"
#include "threads.h"

enum { STEPS = 4000, SLICE_TICKS_MAX = 2000, TICK_PRIORITY = 0xc0 };

static const churn_calls *shared_calls;
static churner in_thread[THREADS], in_handler;

// The slice starts once the handler's own work is done, so that the threads get to run.
void SysTick_Handler(void) {
    systick_stop();
    if (churn_random(&in_handler) % 4 == 0) churn_step(&in_handler, shared_calls);
    threads_switch();
    systick_start(1 + churn_random(&in_handler) % SLICE_TICKS_MAX);
}

static void work(unsigned number) {
    churner *const self = &in_thread[number];
    self->random = number + 1;
    while (self->steps < STEPS) churn_step(self, shared_calls);
}

size_t preemption_run(const churn_calls *calls) {
    const size_t used = audit().used;
    shared_calls = calls;
    systick_set_priority(TICK_PRIORITY);
    systick_start(SLICE_TICKS_MAX);
    threads_run(work);
    systick_stop();
    churn_finish(calls);

    REQUIRE(audit().used == used);
    REQUIRE(in_handler.steps > STEPS / 4);
    for (unsigned number = 0; number < THREADS; number++)
        REQUIRE(in_thread[number].foreign_frees > STEPS / 2);
    return THREADS * STEPS + in_handler.steps;
}
