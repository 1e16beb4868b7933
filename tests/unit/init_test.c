// Making a heap out of memory of any size and alignment.
#include "support.h"

static void expect_refused(void *memory, size_t size, cairn_status reason) {
    cairn_heap *heap = (cairn_heap *)&heap;
    EXPECT_EQ(cairn_heap_init(&heap, memory, size), reason);
    EXPECT(!heap);
}

// Writes to both ends of the largest block, where a wrong bound would reach a guard.
static void expect_working_heap(uint8_t *memory, size_t size) {
    cairn_heap *heap = heap_in(memory, size);
    cairn_stats fresh = expect_true_stats(heap);
    EXPECT_LE(512, fresh.largest);
    EXPECT_LE(size - CAIRN_CONTROL_MAX, fresh.largest);
    EXPECT_EQ(fresh.consumed, size);
    uint8_t *block = must_alloc(heap, fresh.largest);
    uint8_t *last = block + cairn_heap_usable_size(heap, block) - 1;
    EXPECT(is_aligned(block, CAIRN_ALIGNMENT));
    EXPECT(lies_within(block, memory, size) && lies_within(last, memory, size));
    *block = *last = 0xFF;
    EXPECT(!cairn_heap_alloc(heap, 1));
    cairn_heap_free(heap, block);
    cairn_heap_free(heap, must_alloc(heap, 1));
    expect_restored(heap, &fresh);
}

static void try_size(size_t size, size_t offset) {
    test_note("size", size);
    test_note("offset", offset);
    uint8_t *memory = arena_take_at(size, 8, offset);
    if (size < CAIRN_REGION_MIN || size > CAIRN_REGION_MAX) {
        expect_refused(memory, size,
                       size < CAIRN_REGION_MIN ? CAIRN_ERROR_TOO_SMALL : CAIRN_ERROR_TOO_LARGE);
        EXPECT(bytes_all_equal(memory, smaller_of(size, CAIRN_REGION_MIN), ARENA_JUNK));
    } else {
        expect_working_heap(memory, size);
    }
    arena_release();
}

TEST(init, refuses_unusable_memory_with_a_reason) {
    uint8_t *memory = arena_take(CAIRN_REGION_MIN);
    expect_refused(NULL, 4096, CAIRN_ERROR_NULL);
    expect_refused(memory, CAIRN_REGION_MIN - 1, CAIRN_ERROR_TOO_SMALL);
    expect_refused(memory, CAIRN_REGION_MAX + 1, CAIRN_ERROR_TOO_LARGE);
    expect_refused((void *)(UINTPTR_MAX - 2047), 4096, CAIRN_ERROR_WRAPS);
    EXPECT(bytes_all_equal(memory, CAIRN_REGION_MIN, ARENA_JUNK));
}

TEST(init, smallest_heap_serves_512_bytes_at_any_alignment) {
    for (size_t offset = 0; offset < 16; offset++) {
        test_note("offset", offset);
        cairn_heap *heap = heap_in(arena_take_at(CAIRN_REGION_MIN, 16, offset), CAIRN_REGION_MIN);
        alloc_filled(heap, 512, 1);
        expect_true_stats(heap);
        arena_release();
    }
}

TEST(init, every_small_size_works_or_is_refused) {
    size_t limit = arena_up_to(4096);
    for (size_t size = 0; size <= limit; size++) try_size(size, size / 8 % 8);
}

TEST(init, sizes_near_each_power_of_two_work_or_are_refused) {
    size_t limit = arena_up_to(CAIRN_REGION_MAX);
    for (size_t power = 2 * KIB; power <= limit; power *= 2)
        for (size_t size = power - 64; size <= power + 64; size++) try_size(size, 0);
}

TEST(init, ragged_memory_gives_aligned_blocks_inside_it) {
    size_t base_size = arena_up_to(4096);
    for (size_t i = 0; i < 64; i++) {
        size_t size = base_size + i % 8;
        uint8_t *memory = arena_take_at(size, 8, i / 8);
        cairn_heap *heap = heap_in(memory, size);
        for (size_t wanted = 200; wanted != 0;) {
            uint8_t *block = cairn_heap_alloc(heap, wanted);
            if (!block) {
                wanted /= 2;
                continue;
            }
            EXPECT(is_aligned(block, CAIRN_ALIGNMENT) && lies_within(block, memory, size));
            memset(block, 0xFF, cairn_heap_usable_size(heap, block));
        }
        EXPECT_EQ(expect_true_stats(heap).free, 0);
        arena_release();
    }
}

TEST(init, heaps_are_independent) {
    workload loads[] = {workload_new(rig_new(KIB), 1), workload_new(rig_new(KIB), 2)};
    for (size_t step = 0; step < 400; step++) {
        workload *active = &loads[step % 2];
        const rig *idle = loads[1 - step % 2].model->rig;
        uint32_t digest = rig_digest(idle);
        workload_step(active);
        model_audit_blocks(active->model);
        model_audit_stats(active->model);
        EXPECT_EQ(rig_digest(idle), digest);
    }
}

TEST(init, a_heap_can_live_in_a_block_of_another) {
    cairn_heap *outer = usual_heap();
    void *block = must_alloc(outer, CAIRN_REGION_MIN);
    expect_working_heap(block, CAIRN_REGION_MIN);
    cairn_heap_free(outer, block);
    EXPECT_EQ(expect_true_stats(outer).used, 0);
}
