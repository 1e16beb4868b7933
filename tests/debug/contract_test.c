// The debugging heap as an allocator, used correctly.
#include "fixture.h"

static void expect_nothing_left(void) {
    cairn_debug_flush(&debug);
    EXPECT_EQ(reports_waiting(), 0);
    ground_expect_empty();
}

static contract open_subject(void) {
    return (contract){.allocator = fixture_open(),
                      .largest = 64,
                      .alignment = 256,
                      .walks = true,
                      .settle = expect_nothing_left};
}

TEST(contract, holds) {
    const contract subject = open_subject();
    contract_check(&subject);
    fixture_close();
}

TEST(contract, misuse_reaches_the_fault_handler_by_default) {
    const contract subject = open_subject();
    cairn_debug_set_reporter(NULL, NULL);
    contract_check_misuse(&subject);
    EXPECT_EQ(cairn_debug_last_report.kind, CAIRN_BUG_INTERIOR);
    fixture_close();
}

TEST(contract, tables_are_vetted) {
    void *links[4];
    cairn_debug_tally tallies[4];
    const cairn_debug_tables bad[] = {{links, 0, links + 3, 1, tallies, 4, 0},
                                      {links, 3, links + 3, 1, tallies, 4, 0},
                                      {links, 2, links + 3, 0, tallies, 4, 0},
                                      {links, 2, links + 3, 1, tallies, 3, 0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++) EXPECT(!cairn_debug_init(&debug, NULL, &bad[i]));
    EXPECT_EQ(CAIRN_DEBUG_INDEX_LENGTH(64 * KIB), 256);
    EXPECT_EQ(CAIRN_DEBUG_INDEX_LENGTH(64 * KIB + 1), 512);
}

TEST(contract, new_memory_is_marked) {
    fixture_open();
    uint8_t *block = cairn_debug_alloc(&debug, born, 13);
    EXPECT(bytes_all_equal(block, 13, CAIRN_DEBUG_FRESH));
    memset(block, 1, 13);
    block = cairn_debug_resize(&debug, born, block, 30);
    EXPECT(bytes_all_equal(block, 13, 1) && bytes_all_equal(block + 13, 17, CAIRN_DEBUG_FRESH));
    cairn_debug_free(&debug, died, block);
    EXPECT(bytes_all_equal(block, 30, CAIRN_DEBUG_POISON));
    fixture_close();
}

static size_t most_that_fits(void) {
    return cairn_heap_stats(cairn_allocator_heap(debug.allocator.parent)).largest -
           CAIRN_DEBUG_OVERHEAD;
}

TEST(contract, quarantine_is_bounded_and_gives_way) {
    cairn_allocator *const heap = fixture_open();
    const size_t most = most_that_fits();
    for (size_t freed = 1; freed <= 3 * QUARANTINE; freed++) {
        cairn_free(heap, cairn_alloc(heap, 20));
        EXPECT_EQ(ground_used(), smaller_of(freed, QUARANTINE) * 64);
    }
    void *const all = cairn_alloc(heap, most);
    EXPECT(all);
    cairn_free(heap, all);
    fixture_close();
}

static size_t quarantined_after_freeing(size_t first, size_t second, size_t third) {
    const size_t sizes[] = {first, second, third};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        cairn_free(&debug.allocator, cairn_alloc(&debug.allocator, sizes[i]));
    return cairn_debug_flush(&debug);
}

TEST(contract, quarantine_is_bounded_in_bytes) {
    fixture_open_bounded(100);
    EXPECT_EQ(quarantined_after_freeing(30, 30, 40), 3);
    EXPECT_EQ(quarantined_after_freeing(30, 30, 41), 2);
    EXPECT_EQ(quarantined_after_freeing(30, 30, 100), 1);
    EXPECT_EQ(quarantined_after_freeing(30, 30, 101), 2); // it displaces nothing
    EXPECT_EQ(quarantined_after_freeing(30, 30, 40), 3);
    fixture_close();
}

// The parent's calls, and a copy in which a case replaces one.
static const cairn_allocator_calls *real_calls;
static cairn_allocator_calls rigged_calls;

static void rig_parent(void) {
    real_calls = debug.allocator.parent->calls;
    rigged_calls = *real_calls;
    debug.allocator.parent->calls = &rigged_calls;
}

static void *alloc_then_flush(cairn_allocator *parent, size_t size) {
    parent->calls = real_calls;
    void *const block = cairn_alloc(parent, size);
    EXPECT(!block);
    cairn_debug_flush(&debug);
    return block;
}

TEST(contract, uses_the_room_from_another_contexts_flush) {
    cairn_allocator *const heap = fixture_open();
    const size_t most = most_that_fits();
    cairn_free(heap, cairn_alloc(heap, 20));
    rig_parent();
    rigged_calls.alloc = alloc_then_flush;
    void *const all = cairn_alloc(heap, most);
    EXPECT(all);
    cairn_free(heap, all);
    fixture_close();
}

static cairn_status never_settle(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    (void)self, (void)visit, (void)context;
    return CAIRN_ERROR_CHANGED;
}

TEST(contract, a_busy_parents_block_is_not_foreign) {
    cairn_allocator *const heap = fixture_open();
    debug.shares_parent = true;
    rig_parent();
    rigged_calls.walk = never_settle;
    cairn_free(heap, cairn_alloc(heap->parent, 8));
    heap->parent->calls = real_calls;
    fixture_close();
}

TEST(contract, damage_reaches_the_fault_handler_by_default) {
    cairn_allocator *const heap = fixture_open();
    cairn_debug_set_reporter(NULL, NULL);
    uint8_t *const block = cairn_alloc(heap, 5);
    block[5] = 0;
    faults_catch();
    cairn_free(heap, block);
    faults_expect(CAIRN_FAULT_DAMAGED, block + 5);
    EXPECT_EQ(cairn_debug_last_report.kind, CAIRN_BUG_OVERRUN);
    fixture_close();
}

TEST(contract, grows_without_room_for_two_copies) {
    cairn_allocator *const heap = fixture_open();
    const size_t most = most_that_fits(), first = most / 3 * 2;
    uint8_t *block = cairn_alloc(heap, first);
    pattern_fill(block, first, 1);
    cairn_free(heap, cairn_alloc(heap, 20));
    block = cairn_resize(heap, block, most);
    EXPECT(block && pattern_holds(block, first, 1));
    EXPECT(bytes_all_equal(block + first, most - first, CAIRN_DEBUG_FRESH));
    cairn_free(heap, block);
    fixture_close();
}

static void *victim;

static void call_unprivileged(void) {
    faults_catch();
    cairn_free(&debug.allocator, victim);
    faults_expect(CAIRN_FAULT_UNPRIVILEGED, victim);
    faults_catch();
    EXPECT(!cairn_alloc(&debug.allocator, 8));
    faults_expect(CAIRN_FAULT_UNPRIVILEGED, NULL);
    EXPECT(!cairn_debug_find(victim, NULL));
}

TEST(contract, unprivileged_callers_change_nothing) {
    victim = cairn_alloc(fixture_open(), 8);
    platform_run_unprivileged(call_unprivileged);
    cairn_free(&debug.allocator, victim);
    fixture_close();
}

TEST(interrupts, at_each_step_of_each_call) {
    const contract subject = open_subject();
    contract_check_interrupts(&subject);
    fixture_close();
}

TEST(interrupts, with_a_quarantine_short_of_bytes) {
    contract subject = open_subject();
    fixture_close();
    subject.allocator = fixture_open_bounded(48);
    contract_check_interrupts(&subject);
    fixture_close();
}

static volatile bool came;

// Turns the whole quarantine over, and leaves its memory in use.
static void churn(void) {
    cairn_debug_flush(&debug);
    cairn_free(&debug.allocator, victim);
    victim = cairn_alloc(&debug.allocator, 100);
    came = true;
}

TEST(interrupts, cause_no_false_report_in_a_check) {
    cairn_allocator *const heap = fixture_open();
    victim = NULL;
    came = true;
    for (uint32_t steps = 0; came; steps++) {
        came = false;
        cairn_free(heap, cairn_alloc(heap, 100));
        platform_interrupt_after(steps, churn);
        EXPECT_EQ(cairn_debug_check(&debug), 0);
        platform_interrupt_cancel();
        EXPECT(came || steps > 8);
    }
    cairn_free(heap, victim);
    fixture_close();
}
