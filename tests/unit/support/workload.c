#include "workload.h"

#include "bytes.h"
#include "survey.h"
#include "test.h"

workload workload_new(rig *heap_rig, uint32_t seed) {
    size_t room = cairn_heap_stats(heap_rig->heap).free;
    test_note("seed", seed);
    return (workload){
        .model = model_new(heap_rig, smaller_of(16 + room / 256, 160)),
        .random = rng_seeded(seed),
        .max_size = room / 3,
    };
}

size_t workload_size(workload *self) {
    size_t limit = rng_one_in(&self->random, 2) ? 128 : self->max_size;
    while (limit > 32 && !rng_one_in(&self->random, 4)) limit /= 2;
    return 1 + rng_below(&self->random, limit);
}

static size_t any_alignment(workload *self) { return (size_t)1 << rng_below(&self->random, 9); }

static const bank *any_bank(workload *self) {
    const rig *heap_rig = self->model->rig;
    return &heap_rig->banks[rng_below(&self->random, heap_rig->bank_count)];
}

static void choose_allocation(workload *self, request *wanted) {
    static const operation choices[] = {OP_ALLOC,      OP_ALLOC,           OP_ALLOC,
                                        OP_ALLOC,      OP_ALLOC_ZEROED,    OP_ALLOC_ALIGNED,
                                        OP_ALLOC_NEAR, OP_ALLOC_IN_REGION, OP_ALLOC_IN_REGION};
    bool one_region = self->model->rig->bank_count == 1;
    wanted->op = choices[rng_below(&self->random, COUNT_OF(choices) - (one_region ? 3 : 0))];
    if (wanted->op == OP_ALLOC_ALIGNED || wanted->op == OP_ALLOC_IN_REGION)
        wanted->alignment = any_alignment(self);
    if (wanted->op == OP_ALLOC_NEAR) wanted->near = any_bank(self)->memory + 512;
    if (wanted->op == OP_ALLOC_IN_REGION) {
        wanted->attributes = any_bank(self)->attributes;
        wanted->attributes &= rng_below(&self->random, CAIRN_REGION_SPILL);
    }
}

static void choose_change(workload *self, request *wanted) {
    static const operation choices[] = {OP_FREE,   OP_FREE,   OP_FREE,          OP_FREE,
                                        OP_RESIZE, OP_RESIZE, OP_RESIZE_ZEROED, OP_RESIZE_ALIGNED};
    wanted->op = choices[rng_below(&self->random, COUNT_OF(choices))];
    if (wanted->op == OP_RESIZE_ALIGNED) wanted->alignment = any_alignment(self);
    if (rng_one_in(&self->random, 2))
        wanted->size = self->model->slots[wanted->slot].size + 1 + rng_below(&self->random, 64);
}

void workload_step(workload *self) {
    request wanted = {.size = workload_size(self)};
    do wanted.slot = rng_below(&self->random, self->model->slot_count);
    while (self->model->slots[wanted.slot].busy);

    if (any_bank(self)->pager && rng_one_in(&self->random, 16))
        wanted.op = OP_TRIM;
    else if (self->model->slots[wanted.slot].block)
        choose_change(self, &wanted);
    else
        choose_allocation(self, &wanted);
    model_apply(self->model, wanted);
}

static void grant_commits(rig *heap_rig) {
    for (size_t i = 0; i < heap_rig->bank_count; i++)
        if (heap_rig->banks[i].pager) heap_rig->banks[i].pager->refuses = false;
}

void workload_run(workload *self, size_t steps, uint32_t stats_period) {
    model *tracked = self->model;
    cairn_stats start = cairn_heap_stats(tracked->rig->heap);
    for (size_t step = 0; step < steps; step++) {
        test_note("step", step);
        workload_step(self);
        // A burst of frees now and then fills the unmerged lists and empties whole pages.
        if (rng_one_in(&self->random, 8 * tracked->slot_count)) model_free_all(tracked);
        model_audit_second_frees(tracked);
        model_audit_blocks(tracked);
        if (!rng_one_in(&self->random, stats_period)) continue;
        model_audit_stats(tracked);
        if (!tracked->disturbed) model_audit_largest(tracked);
    }
    tracked->before_call = NULL;
    model_free_all(tracked);
    grant_commits(tracked->rig);
    model_audit_stats(tracked);
    expect_restored(tracked->rig->heap, &start);
}
