// The heap's control data changes only under the lock, and every call gives the lock back.
#include "port.h"
#include "support.h"

static const void *control;
static size_t control_size;
static uint32_t digest_at_unlock;
static size_t spans;

static void expect_unchanged_since_unlock(void) {
    EXPECT_EQ(words_digest(control, control_size), digest_at_unlock);
}

static void on_edge(bool begins) {
    if (begins) expect_unchanged_since_unlock();
    digest_at_unlock = words_digest(control, control_size);
    spans += begins;
}

static void start_watching(const void *memory, void *first_block) {
    control = memory;
    control_size = (uintptr_t)header_of(first_block) - (uintptr_t)memory;
    spans = 0;
    on_edge(false);
    port_observe_edges(on_edge);
}

static void stop_watching(void) {
    port_observe_edges(NULL);
    EXPECT(!platform_is_masked());
    EXPECT(spans != 0);
    expect_unchanged_since_unlock();
}

TEST(lock, guards_every_call_and_every_refusal) {
    static const size_t sizes[] = {0, 40, 200, 5000, SIZE_MAX};
    for (size_t i = 0; i < heap_call_count * COUNT_OF(sizes); i++) {
        call_arguments with = call_arguments_new();
        with.size = sizes[i / heap_call_count];
        test_note("call", i % heap_call_count);
        test_note("size", with.size);
        start_watching(with.memory, with.block);
        heap_calls[i % heap_call_count](&with);
        stop_watching();
        arena_release();
    }
}

TEST(lock, guards_random_requests) {
    rig *heap_rig = rig_new(4 * KIB);
    start_watching(heap_rig->banks[0].memory,
                   survey_first(heap_rig->heap, CAIRN_BLOCK_FREE).address);
    rig_page(heap_rig, heap_rig->banks, 128, 512);
    workload load = workload_new(heap_rig, 1);
    workload_run(&load, 1500, 50);
    stop_watching();
}
