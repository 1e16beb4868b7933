#include "calls.h"

#include "arena.h"
#include "blocks.h"
#include "rig.h"
#include "test.h"

#include <cairn/inspect.h>

// Each of these does something after its call, so that the call is not made by a jump.

static bool free_block(const call_arguments *with) {
    cairn_heap_free(with->heap, with->block);
    return false;
}

static bool usable_size(const call_arguments *with) {
    return cairn_heap_usable_size(with->heap, with->block) != 0;
}

static bool resize(const call_arguments *with) {
    return cairn_heap_resize(with->heap, with->block, with->size) != NULL;
}

static bool resize_zeroed(const call_arguments *with) {
    return cairn_heap_resize_zeroed(with->heap, with->block, 1, with->size) != NULL;
}

static bool resize_aligned(const call_arguments *with) {
    return cairn_heap_resize_aligned(with->heap, with->block, 32, with->size) != NULL;
}

static bool alloc(const call_arguments *with) {
    return cairn_heap_alloc(with->heap, with->size) != NULL;
}

static bool alloc_zeroed(const call_arguments *with) {
    return cairn_heap_alloc_zeroed(with->heap, 1, with->size) != NULL;
}

static bool alloc_aligned(const call_arguments *with) {
    return cairn_heap_alloc_aligned(with->heap, 32, with->size) != NULL;
}

static bool alloc_in_region(const call_arguments *with) {
    return cairn_region_alloc(with->heap, CAIRN_REGION_DMA, 8, with->size) != NULL;
}

static bool alloc_near(const call_arguments *with) {
    return cairn_region_alloc_near(with->heap, with->block, with->size) != NULL;
}

static bool never_retry(void *context, cairn_heap *heap, size_t size) {
    (void)context, (void)heap, (void)size;
    return false;
}

static bool set_oom_hook(const call_arguments *with) {
    cairn_heap_set_oom_hook(with->heap, never_retry, NULL);
    return false;
}

static bool stats(const call_arguments *with) { return cairn_heap_stats(with->heap).used != 0; }

static bool reset_peaks(const call_arguments *with) {
    cairn_heap_reset_peaks(with->heap);
    return false;
}

static bool keep_walking(void *context, const cairn_block_info *block) {
    (void)context, (void)block;
    return true;
}

static bool walk(const call_arguments *with) {
    return cairn_heap_walk(with->heap, keep_walking, NULL) == CAIRN_OK;
}

static bool check(const call_arguments *with) {
    return cairn_heap_check(with->heap).status == CAIRN_OK;
}

static bool add_region(const call_arguments *with) {
    return cairn_region_add(with->heap, with->spare, CAIRN_REGION_MIN, 0) == CAIRN_OK;
}

static bool set_first_attributes(const call_arguments *with) {
    cairn_region_set_first_attributes(with->heap, CAIRN_REGION_FAST);
    return false;
}

static bool region_stats(const call_arguments *with) {
    cairn_region_stats figures;
    return cairn_region_get_stats(with->heap, 0, &figures) && figures.used != 0;
}

static bool attach_pages(const call_arguments *with) {
    return cairn_pages_attach(with->heap, with->block, with->pages) == CAIRN_OK;
}

static bool trim(const call_arguments *with) { return cairn_pages_trim(with->heap) != 0; }

heap_call *const heap_calls[] = {
    free_block,   usable_size,   resize,          resize_zeroed,        resize_aligned, alloc,
    alloc_zeroed, alloc_aligned, alloc_in_region, alloc_near,           set_oom_hook,   stats,
    reset_peaks,  walk,          check,           set_first_attributes, region_stats,   trim,
    add_region,   attach_pages,
};
const size_t heap_call_count = COUNT_OF(heap_calls);

call_arguments call_arguments_new(void) {
    static const cairn_page_group group = {256, CALLS_HEAP_SIZE / 256};
    void *memory = arena_take(CALLS_HEAP_SIZE);
    call_arguments with = {.heap = heap_in(memory, CALLS_HEAP_SIZE), .size = 200, .memory = memory};
    with.block = must_alloc(with.heap, 40);
    must_alloc(with.heap, 40); // so that the block must move to grow
    cairn_heap_free(with.heap, must_alloc(with.heap, 40));
    with.spare = arena_take(CAIRN_REGION_MIN);
    with.pages = &pager_new(with.heap, memory, &group, 1)->pages;
    return with;
}

bool call_contains(heap_call *call, const void *address) {
    uintptr_t offset = (uintptr_t)address - (uintptr_t)call;
    for (size_t i = 0; i < heap_call_count; i++)
        if ((uintptr_t)address - (uintptr_t)heap_calls[i] < offset) return false;
    return offset < 512; // room for a sanitizer's checks
}
