// The rules for page hooks: their context, their failures, and requests made while one runs.
#include "support.h"

static paged self;
static void *held;

static void allocate_large(void) { held = must_alloc(self.heap, 2 * KIB); }
static void free_held(void) { cairn_heap_free(self.heap, held); }
static void trim(void) { EXPECT(cairn_pages_trim(self.heap) != 0); }

static void expect_context(bool masked, bool in_handler) {
    EXPECT_EQ(self.hooks->last_masked, masked);
    EXPECT_EQ(self.hooks->last_in_handler, in_handler);
}

TEST(page_hooks, run_with_the_callers_mask) {
    self = paged_new(0);
    for (size_t masked = 0; masked <= 1; masked++) {
        platform_set_masked(masked);
        trim();
        expect_context(masked, false);
        self.hooks->last_masked = !masked;
        allocate_large();
        expect_context(masked, false);
        platform_set_masked(false);
        free_held();
    }
}

TEST(page_hooks, a_handler_commits_but_its_free_never_decommits) {
    self = paged_new(2 * PAGED_PAGE);
    trim();
    platform_interrupt(allocate_large);
    expect_context(false, true);
    cairn_pages_trim(self.heap);
    size_t decommits = self.hooks->decommits;
    platform_interrupt(free_held);
    EXPECT_EQ(self.hooks->decommits, decommits);
    rig_expect_true_stats(self.rig);
}

TEST(page_hooks, a_free_calls_at_most_one) {
    self = paged_new(2 * PAGED_PAGE);
    enum { COUNT = 24 };
    void *blocks[COUNT];
    rng random = rng_seeded(1);
    size_t automatic = 0;
    for (size_t round = 0; round < 50; round++) {
        for (size_t i = 0; i < COUNT; i++)
            blocks[i] = must_alloc(self.heap, 1 + rng_below(&random, 130));
        cairn_pages_trim(self.heap);
        for (size_t i = 0; i < COUNT; i++) {
            size_t calls = self.hooks->commits + self.hooks->decommits;
            cairn_heap_free(self.heap, blocks[(i * 7 + round) % COUNT]);
            calls = self.hooks->commits + self.hooks->decommits - calls;
            EXPECT_LE(calls, 1);
            automatic += calls;
        }
    }
    EXPECT_EQ(automatic != 0, !CAIRN_REALTIME);
}

TEST(page_hooks, a_failed_commit_is_a_clean_refusal) {
    self = paged_trimmed();
    void *block = alloc_filled(self.heap, 40, 1);
    cairn_heap_reset_peaks(self.heap);
    cairn_stats before = cairn_heap_stats(self.heap);
    self.hooks->refuses = true;
    call_arguments with = {.heap = self.heap, .block = block, .size = KIB};
    for (size_t i = FIRST_REQUEST_CALL; i < REQUEST_CALLS_END; i++) {
        test_note("call", i);
        EXPECT(!heap_calls[i](&with));
        cairn_stats after = rig_expect_true_stats(self.rig);
        EXPECT_EQ(after.failures, i - FIRST_REQUEST_CALL + 1);
        EXPECT_EQ(after.consumed_peak, before.consumed);
        EXPECT_EQ(after.used_peak, before.used);
        expect_restored(self.heap, &before);
    }
    EXPECT(pattern_holds(block, 40, 1));
    self.hooks->refuses = false;
    expect_exact_largest(self.heap);
}

static bool repair_power(void *context, cairn_heap *heap, size_t size) {
    (void)context, (void)heap, (void)size;
    EXPECT(self.hooks->refuses);
    self.hooks->refuses = false;
    return true;
}

TEST(page_hooks, a_failed_commit_reaches_the_out_of_memory_hook) {
    self = paged_trimmed();
    self.hooks->refuses = true;
    cairn_heap_set_oom_hook(self.heap, repair_power, NULL);
    allocate_large();
    EXPECT_EQ(rig_expect_true_stats(self.rig).failures, 0);
}

static size_t intrusions;
static void *committed_hole;

// Committed memory is served. Whatever would need a second hook is refused or left for later.
static void intrude(void) {
    intrusions++;
    expect_sound(self.heap);
    EXPECT(!cairn_heap_alloc(self.heap, 900));
    void *block = alloc_filled(self.heap, 500, 1);
    EXPECT_EQ(block, committed_hole);
    cairn_heap_free(self.heap, block);
    EXPECT_EQ(cairn_pages_trim(self.heap), 0);
    expect_true_stats(self.heap);
}

static void intrude_directly(pager *hooks) {
    (void)hooks;
    intrude();
}

static void intrude_by_interrupt(pager *hooks) {
    (void)hooks;
    platform_interrupt(intrude);
}

static void expect_served_during_commit(void (*during_hook)(pager *)) {
    self = paged_new(0);
    committed_hole = must_alloc(self.heap, 500);
    must_alloc(self.heap, 1);
    trim();
    cairn_heap_free(self.heap, committed_hole);
    intrusions = 0;
    self.hooks->during_hook = during_hook;
    alloc_filled(self.heap, KIB, 2);
    EXPECT_EQ(intrusions, 1);
    rig_expect_true_stats(self.rig);
}

TEST(page_hooks, a_request_from_a_hook_gets_committed_memory_or_nothing) {
    expect_served_during_commit(intrude_directly);
}

TEST(page_hooks, an_interrupt_during_a_hook_gets_committed_memory_or_nothing) {
    expect_served_during_commit(intrude_by_interrupt);
}

static void *neighbours[2];

static void free_neighbours(void) {
    for (size_t i = 0; i < 2; i++) {
        cairn_heap_free(self.heap, neighbours[i]);
        neighbours[i] = NULL;
    }
    expect_freed_twice(self.heap, held);
    EXPECT(!cairn_heap_alloc(self.heap, 2 * KIB));
}

static void free_neighbours_by_interrupt(pager *hooks) {
    hooks->during_hook = NULL;
    platform_interrupt(free_neighbours);
}

TEST(page_hooks, blocks_freed_beside_pages_on_their_way_down_are_merged) {
    self = paged_new(0);
    cairn_stats fresh = cairn_heap_stats(self.heap);
    neighbours[0] = must_alloc(self.heap, LARGE_BLOCK);
    allocate_large();
    neighbours[1] = exhaust(self.heap);
    free_held();
    self.hooks->during_hook = free_neighbours_by_interrupt;
    trim();
    EXPECT(!neighbours[0]);
    rig_expect_true_stats(self.rig);
    expect_restored(self.heap, &fresh);
    expect_exact_largest(self.heap);
}
