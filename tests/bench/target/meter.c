#include "meter.h"
#include "kernel/counter.h"
#include "tests/bench/subject.h"

#define CALL_AND_RETURN 2u

typedef void *register_call(uintptr_t first, uintptr_t second, uintptr_t third);

static uint32_t overhead, commit_cost, decommit_cost;
static uint32_t commits, decommits;

bool bench_commit(void *context, void *address, size_t size) {
    (void)context, (void)address, (void)size;
    commits++;
    return true;
}

void bench_decommit(void *context, void *address, size_t size) {
    (void)context, (void)address, (void)size;
    decommits++;
}

// Never specialised, so that its own share is the same for every call.
__attribute__((noipa)) static uint32_t cost_of(any_call *call, uintptr_t first, uintptr_t second,
                                               void **result) {
    uint32_t before = counter_read();
    *result = ((register_call *)call)(first, second, 0);
    return counter_elapsed(before, counter_read()) - overhead;
}

static void do_nothing(void) {}

void meter_calibrate(void) {
    void *unused;
    overhead = cost_of(do_nothing, 0, 0, &unused) - CALL_AND_RETURN;
    // The branch to a hook is the heap's own instruction.
    commit_cost = cost_of((any_call *)bench_commit, 0, 0, &unused) - 1;
    decommit_cost = cost_of((any_call *)bench_decommit, 0, 0, &unused) - 1;
}

void *meter_call(meter *self, any_call *call, uintptr_t first, uintptr_t second, bool moves_data) {
    if (self == NULL) return ((register_call *)call)(first, second, 0);
    void *result;
    commits = decommits = 0;
    uint32_t cost = cost_of(call, first, second, &result);
    cost -= commits * commit_cost + decommits * decommit_cost;
    self->total += cost;
    self->hook_calls += commits + decommits;
    if (!moves_data && cost > self->worst) self->worst = cost;
    return result;
}
