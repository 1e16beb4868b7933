// The out-of-memory hook.
#include "support.h"

typedef struct rescuer {
    cairn_heap *heap;
    void *reserve;
    size_t idle_retries; // asked for before the reserve is freed
    size_t calls;
    size_t size;
    bool masked;
    bool in_handler;
} rescuer;

static size_t usable_for(size_t size) {
    size_t whole = (size + CAIRN_BLOCK_OVERHEAD + CAIRN_ALIGNMENT - 1) & -(size_t)CAIRN_ALIGNMENT;
    return whole - CAIRN_BLOCK_OVERHEAD;
}

static bool free_reserve(void *context, cairn_heap *heap, size_t size) {
    rescuer *self = context;
    EXPECT_EQ(heap, self->heap);
    self->size = size;
    self->masked = platform_is_masked();
    self->in_handler = platform_in_handler();
    if (self->calls++ < self->idle_retries) return true;
    void *reserve = self->reserve;
    self->reserve = NULL;
    cairn_heap_free(heap, reserve);
    return reserve != NULL;
}

static rescuer rescue;

static void fill_heap_but_for_reserve(cairn_heap *heap) {
    rescue = (rescuer){.heap = heap, .reserve = must_alloc(heap, 600)};
    exhaust(heap);
    cairn_heap_set_oom_hook(heap, free_reserve, &rescue);
}

TEST(oom, every_kind_of_request_is_retried_after_the_hook_frees) {
    for (size_t i = FIRST_REQUEST_CALL; i < REQUEST_CALLS_END; i++) {
        test_note("call", i);
        call_arguments with = call_arguments_new();
        fill_heap_but_for_reserve(with.heap);
        EXPECT(heap_calls[i](&with));
        EXPECT_EQ(rescue.calls, 1);
        EXPECT_EQ(rescue.size, usable_for(with.size));
        EXPECT_EQ(expect_true_stats(with.heap).failures, 0);
        arena_release();
    }
}

TEST(oom, is_called_again_until_it_gives_up) {
    fill_heap_but_for_reserve(usual_heap());
    rescue.idle_retries = 100;
    EXPECT(!cairn_heap_alloc(rescue.heap, 700));
    EXPECT_EQ(rescue.calls, 102);
    EXPECT_EQ(expect_true_stats(rescue.heap).failures, 1);
}

TEST(oom, stays_silent_for_requests_that_are_served) {
    void *row[3];
    cairn_heap *heap = heap_of(2 * KIB);
    size_t everything = cairn_heap_stats(heap).largest;
    rescue = (rescuer){.heap = heap};
    cairn_heap_set_oom_hook(heap, free_reserve, &rescue);
    alloc_row(heap, row, 3, 0);
    cairn_heap_free(heap, row[2]);
    cairn_heap_free(heap, row[0]);
    void *slid = cairn_heap_resize(heap, row[1], everything);
    EXPECT(slid);
    EXPECT(!cairn_heap_resize(heap, slid, 0));
    EXPECT_EQ(rescue.calls, 0);
}

TEST(oom, stays_silent_for_requests_that_no_heap_could_serve) {
    cairn_heap *heap = usual_heap();
    fill_heap_but_for_reserve(heap);
    EXPECT(!cairn_heap_alloc(heap, SIZE_MAX));
    EXPECT(!cairn_heap_alloc(heap, CAIRN_REGION_MAX + 1));
    EXPECT(!cairn_heap_alloc_zeroed(heap, 0x10001, 0x10000));
    EXPECT(!cairn_heap_alloc_aligned(heap, 64, SIZE_MAX - 64));
    EXPECT(!cairn_heap_alloc_aligned(heap, 3, 8));
    EXPECT(!cairn_heap_resize(heap, rescue.reserve, CAIRN_REGION_MAX + 1));
    EXPECT_EQ(rescue.calls, 0);
}

TEST(oom, null_removes_it) {
    fill_heap_but_for_reserve(usual_heap());
    cairn_heap_set_oom_hook(rescue.heap, NULL, NULL);
    EXPECT(!cairn_heap_alloc(rescue.heap, 8));
    EXPECT_EQ(rescue.calls, 0);
}

static void request_too_much(void) { EXPECT(!cairn_heap_alloc(rescue.heap, 700)); }

TEST(oom, runs_in_the_callers_context_with_the_callers_mask) {
    fill_heap_but_for_reserve(usual_heap());
    platform_set_masked(true);
    request_too_much();
    platform_set_masked(false);
    EXPECT(rescue.masked && !rescue.in_handler);
    platform_interrupt(request_too_much);
    EXPECT(!rescue.masked && rescue.in_handler);
    request_too_much();
    EXPECT(!rescue.masked && !rescue.in_handler);
}

static bool allocate_then_free_reserve(void *context, cairn_heap *heap, size_t size) {
    if (size == usable_for(8)) return free_reserve(context, heap, size);
    return cairn_heap_alloc(heap, 8) != NULL;
}

TEST(oom, a_request_from_the_hook_can_call_it_again) {
    fill_heap_but_for_reserve(usual_heap());
    cairn_heap_set_oom_hook(rescue.heap, allocate_then_free_reserve, &rescue);
    EXPECT(cairn_heap_alloc(rescue.heap, 300));
    EXPECT_EQ(rescue.size, usable_for(8));
    expect_true_stats(rescue.heap);
}

TEST(oom, a_resize_grows_into_a_neighbour_that_the_hook_frees) {
    cairn_heap *heap = usual_heap();
    void *block = alloc_filled(heap, 500, 1);
    fill_heap_but_for_reserve(heap);
    EXPECT_EQ(cairn_heap_resize(heap, block, 1000), block);
    EXPECT(pattern_holds(block, 500, 1));
    expect_true_stats(heap);
}
