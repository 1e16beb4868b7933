// The walk, and what it and the check say when the heap changes under them.
#include "support.h"

typedef struct journal {
    cairn_block_info blocks[6];
    size_t count;
    size_t limit;
    bool masked;
} journal;

static bool write_down(void *context, const cairn_block_info *block) {
    journal *seen = context;
    seen->blocks[seen->count++] = *block;
    seen->masked = platform_is_masked();
    return seen->count < seen->limit;
}

TEST(walk, visits_every_block_in_address_order) {
    void *row[4];
    cairn_heap *heap = usual_heap();
    alloc_row(heap, row, 4, SMALL_BLOCK);
    cairn_heap_free(heap, row[1]);
    journal seen = {.limit = 6};
    EXPECT_EQ(cairn_heap_walk(heap, write_down, &seen), CAIRN_OK);
    for (size_t i = 0; i < 4; i++) {
        EXPECT_EQ(seen.blocks[i].address, row[i]);
        EXPECT_EQ(seen.blocks[i].size, SMALL_BLOCK);
        EXPECT_EQ(seen.blocks[i].state, i == 1 ? CAIRN_BLOCK_FREE : CAIRN_BLOCK_USED);
    }
    EXPECT_LE(5, seen.count);
    EXPECT_EQ(seen.blocks[4].state, CAIRN_BLOCK_FREE);
}

TEST(walk, the_visitor_can_end_it_and_has_the_callers_mask) {
    void *row[4];
    cairn_heap *heap = usual_heap();
    alloc_row(heap, row, 4, SMALL_BLOCK);
    for (size_t masked = 0; masked <= 1; masked++) {
        journal seen = {.limit = 2};
        platform_set_masked(masked);
        EXPECT_EQ(cairn_heap_walk(heap, write_down, &seen), CAIRN_OK);
        platform_set_masked(false);
        EXPECT_EQ(seen.count, 2);
        EXPECT_EQ(seen.masked, masked);
    }
}

typedef struct meddler {
    call_arguments with;
    heap_call *call;
    bool then_check;
    size_t visits;
} meddler;

static bool meddle_once(void *context, const cairn_block_info *block) {
    meddler *self = context;
    (void)block;
    if (self->visits++ != 0) return true;
    self->call(&self->with);
    if (self->then_check) expect_sound(self->with.heap);
    return true;
}

// A check inside the visitor must not hide the change from the walk around it.
TEST(walk, says_so_when_the_visitor_changes_the_heap) {
    static const size_t sizes[] = {8, 40, 200}; // to shrink, to reuse a freed block, to grow
    for (size_t i = 0; i < REQUEST_CALLS_END * COUNT_OF(sizes) * 2; i++) {
        meddler visitor = {call_arguments_new(), heap_calls[i / 6], i % 2, 0};
        cairn_heap *heap = visitor.with.heap;
        visitor.with.size = sizes[i / 2 % 3];
        test_note("call", i / 6);
        test_note("size", visitor.with.size);
        test_note("then check", visitor.then_check);
        size_t used = survey_heap(heap).used;
        cairn_status status = cairn_heap_walk(heap, meddle_once, &visitor);
        if (survey_heap(heap).used != used) {
            EXPECT_EQ(status, CAIRN_ERROR_CHANGED);
            EXPECT_EQ(visitor.visits, 1);
        }
        EXPECT(status != CAIRN_ERROR_CORRUPT);
        expect_true_stats(heap);
        arena_release();
    }
}

typedef struct exchange {
    cairn_heap *heap;
    void *blocks[3];
    size_t size;
} exchange;

static bool exchange_blocks(void *context, const cairn_block_info *block) {
    exchange *self = context;
    (void)block;
    must_alloc(self->heap, self->size);
    cairn_heap_free(self->heap, self->blocks[1]);
    return true;
}

TEST(walk, notices_changes_that_leave_the_totals_as_they_were) {
    for (size_t i = 0; i < 4; i++) {
        rig *heap_rig = rig_new(KIB);
        exchange visitor = {heap_rig->heap, {0}, i % 2 ? SMALL_BLOCK : 300};
        if (i / 2) exhaust(visitor.heap);
        rig_add(heap_rig, 2 * KIB, CAIRN_REGION_DMA);
        for (size_t j = 0; j < 3; j++) visitor.blocks[j] = must_alloc(visitor.heap, visitor.size);
        EXPECT_EQ(cairn_heap_walk(visitor.heap, exchange_blocks, &visitor), CAIRN_ERROR_CHANGED);
        arena_release();
    }
}

static bool look_without_touching(void *context, const cairn_block_info *block) {
    cairn_heap *heap = context;
    if (block->state == CAIRN_BLOCK_USED)
        EXPECT_EQ(cairn_heap_usable_size(heap, block->address), block->size);
    expect_sound(heap);
    return true;
}

TEST(walk, a_visitor_that_only_looks_changes_nothing) {
    cairn_heap *heap = call_arguments_new().heap;
    EXPECT_EQ(cairn_heap_walk(heap, look_without_touching, heap), CAIRN_OK);
}

static workload churn;
static size_t changes_left;
static uint32_t spacing;

static void change_heap(void) {
    workload_step(&churn);
    if (--changes_left != 0) platform_interrupt_after(spacing, change_heap);
}

static void start_changes(size_t count, uint32_t first_after) {
    changes_left = count;
    platform_interrupt_after(first_after, change_heap);
}

static void make_busy(rig *heap_rig) {
    churn = workload_new(heap_rig, 7);
    for (size_t i = 0; i < 60; i++) workload_step(&churn);
}

static bool expect_plausible(void *context, const cairn_block_info *block) {
    const bank *home = context;
    EXPECT(is_aligned(block->address, CAIRN_ALIGNMENT));
    EXPECT(lies_within(block->address, home->memory, home->size));
    EXPECT_LE((uint8_t *)block->address + block->size, home->memory + home->size);
    return true;
}

TEST(walk, says_so_when_an_interrupt_changes_the_heap) {
    make_busy(rig_new(2 * KIB));
    rig *heap_rig = churn.model->rig;
    size_t noticed = 0;
    for (uint32_t i = 0; i < 1000; i++) {
        start_changes(1, i % (platform_steps_per_call * 5));
        cairn_status status = cairn_heap_walk(heap_rig->heap, expect_plausible, heap_rig->banks);
        platform_interrupt_cancel();
        EXPECT(status == CAIRN_OK || status == CAIRN_ERROR_CHANGED);
        noticed += status == CAIRN_ERROR_CHANGED;
    }
    EXPECT_LE(100, noticed);
}

static void expect_checks_to_survive_one_change(rig *heap_rig) {
    make_busy(heap_rig);
    size_t interrupted = 0;
    for (uint32_t i = 0; i < 1000 * platform_effort; i++) {
        test_note("round", i);
        start_changes(1, rng_below(&churn.random, platform_steps_per_call * 40));
        expect_sound(churn.model->rig->heap);
        platform_interrupt_cancel();
        interrupted += changes_left == 0;
    }
    EXPECT_LE(100, interrupted);
}

TEST(walk, the_check_starts_again_after_one_change) {
    expect_checks_to_survive_one_change(rig_new(2 * KIB));
}

TEST(page_interrupts, the_check_starts_again_after_one_change) {
    rig *heap_rig = rig_new(KIB);
    rig_page(heap_rig, rig_add(heap_rig, 2 * KIB, CAIRN_REGION_DMA), 64, 256);
    expect_checks_to_survive_one_change(heap_rig);
}

TEST(walk, the_check_gives_up_on_a_heap_that_keeps_changing) {
    make_busy(rig_new(2 * KIB));
    size_t given_up = 0;
    for (uint32_t i = 0; i < 100 * platform_effort; i++) {
        spacing =
            platform_steps_per_call / 2 + rng_below(&churn.random, platform_steps_per_call * 8);
        start_changes(SIZE_MAX, spacing);
        cairn_finding finding = cairn_heap_check(churn.model->rig->heap);
        platform_interrupt_cancel();
        EXPECT(finding.status == CAIRN_OK || finding.status == CAIRN_ERROR_CHANGED);
        EXPECT_EQ(finding.broken, CAIRN_INVARIANT_NONE);
        given_up += finding.status == CAIRN_ERROR_CHANGED;
    }
    EXPECT_LE(10, given_up);
}
