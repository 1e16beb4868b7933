// A request that the heap has room for is not refused just because another call is in progress.
#include "support.h"

static paged scene;
static void *block;
static size_t wanted;
static volatile bool interrupted;

// Runs `call` with `handler` one step later each time, until the call ends first.
static void at_every_step(platform_routine *prepare, platform_routine *call,
                          platform_routine *handler) {
    uint32_t step = 0;
    do {
        test_note("step", step);
        prepare();
        interrupted = false;
        platform_interrupt_after(step++, handler);
        call();
        platform_interrupt_cancel();
        expect_sound(scene.heap);
        arena_release();
    } while (interrupted);
    EXPECT_LE(3, step);
}

static void request_room(void) {
    interrupted = true;
    must_alloc(scene.heap, wanted);
}

static void start_trimmed(void) { scene = paged_trimmed(); }
static void trim(void) { cairn_pages_trim(scene.heap); }
static void read_stats(void) { settle(scene.heap); }
static void be_refused(void) { EXPECT(!cairn_heap_alloc(scene.heap, PAGED_SIZE)); }
static void free_block(void) { cairn_heap_free(scene.heap, block); }

TEST(page_bystander, pages_are_committed_during_calls_that_run_no_hook) {
    wanted = 4 * PAGED_PAGE;
    at_every_step(start_trimmed, trim, request_room);
    at_every_step(start_trimmed, read_stats, request_room);
    at_every_step(start_trimmed, be_refused, request_room);
}

static void start_with_threshold(void) {
    scene = paged_new(8 * PAGED_PAGE);
    block = must_alloc(scene.heap, LARGE_BLOCK);
}

TEST(page_bystander, what_a_free_keeps_committed_stays_at_hand) {
    wanted = PAGED_PAGE;
    at_every_step(start_with_threshold, free_block, request_room);
}

// The only room is a freed block that may be unmerged, in a later list than `block` would join.
static void start_nearly_full(void) {
    scene.heap = heap_of(2 * KIB);
    block = must_alloc(scene.heap, 12);
    must_alloc(scene.heap, 12);
    void *const room = must_alloc(scene.heap, 400);
    exhaust(scene.heap);
    cairn_heap_free(scene.heap, room);
}

static void request_100(void) { must_alloc(scene.heap, 100); }

static void interrupt_with_free(void) {
    interrupted = true;
    free_block();
}

TEST(bystander, a_free_meanwhile_causes_no_refusal) {
    at_every_step(start_nearly_full, request_100, interrupt_with_free);
}
