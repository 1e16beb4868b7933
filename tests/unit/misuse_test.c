// Bad pointers, second frees and unprivileged calls reach the fault handler.
#include "support.h"

TEST(misuse, misaligned_pointers) {
    rig *heap_rig = rig_new(KIB);
    uint8_t *block = must_alloc(heap_rig->heap, 100);
    for (size_t offset = 1; offset < CAIRN_ALIGNMENT; offset++)
        expect_rejected(heap_rig, block + offset, CAIRN_FAULT_MISALIGNED);
}

TEST(misuse, pointers_outside_the_heaps_blocks) {
    rig *heap_rig = rig_new(KIB);
    uint8_t *memory = heap_rig->banks[0].memory;
    uint8_t *first = must_alloc(heap_rig->heap, 100);
    uint64_t on_stack = 0;
    void *const pointers[] = {
        &on_stack,
        (void *)8,
        (void *)(UINTPTR_MAX - 7),
        memory - 8,
        memory,
        first - 8,
        memory + KIB,
        memory + KIB + 8,
        must_alloc(heap_of(KIB), 100),
        (void *)((uintptr_t)first ^ 0x80000000u),
    };
    for (size_t i = 0; i < COUNT_OF(pointers); i++) {
        test_note("pointer", i);
        expect_rejected(heap_rig, pointers[i], CAIRN_FAULT_FOREIGN);
    }
}

// Frees three neighbours in one of the six orders, trying all the freed ones again after each.
static void free_twice_in_order(size_t size, size_t order, bool settled) {
    void *row[5];
    rig *heap_rig = rig_new(3 * KIB + KIB / 2);
    alloc_row(heap_rig->heap, row, 5, size);
    for (size_t i = 0; i < 5; i++) words_fill(row[i], size, *header_of(row[0]));
    void *sequence[3];
    for (size_t i = 0; i < 3; i++) sequence[i] = row[1 + (order + (order < 3 ? i : 3 - i)) % 3];

    for (size_t count = 1; count <= 3; count++) {
        cairn_heap_free(heap_rig->heap, sequence[count - 1]);
        if (settled) settle(heap_rig->heap);
        for (size_t i = 0; i < count; i++)
            expect_rejected(heap_rig, sequence[i], CAIRN_FAULT_NOT_LIVE);
    }
    expect_true_stats(heap_rig->heap);
    arena_release();
}

TEST(misuse, second_free_unmerged_or_merged_on_either_side) {
    static const size_t sizes[] = {1, SMALL_BLOCK, LARGE_BLOCK};
    for (size_t i = 0; i < COUNT_OF(sizes) * 12; i++) {
        test_note("variant", i);
        free_twice_in_order(sizes[i / 12], i % 6, i / 6 % 2);
    }
}

// A new header, links or a footer may come to lie where the old header was.
TEST(misuse, second_free_after_the_merged_space_is_split_again) {
    for (size_t size = 1; size <= LARGE_BLOCK; size += 4) {
        test_note("size", size);
        void *row[3];
        rig *heap_rig = rig_new(3 * KIB);
        alloc_row(heap_rig->heap, row, 3, LARGE_BLOCK);
        exhaust(heap_rig->heap);
        cairn_heap_free(heap_rig->heap, row[1]);
        cairn_heap_free(heap_rig->heap, row[0]);
        EXPECT_EQ(must_alloc(heap_rig->heap, size), row[0]);
        expect_rejected(heap_rig, row[1], CAIRN_FAULT_NOT_LIVE);
        arena_release();
    }
}

TEST(misuse, free_after_a_resize_moved_or_freed_the_block) {
    void *row[2];
    rig *heap_rig = rig_new(2 * KIB);
    alloc_row(heap_rig->heap, row, 2, SMALL_BLOCK);
    void *moved = cairn_heap_resize(heap_rig->heap, row[0], LARGE_BLOCK);
    expect_rejected(heap_rig, row[0], CAIRN_FAULT_NOT_LIVE);
    EXPECT(moved && !cairn_heap_resize(heap_rig->heap, moved, 0));
    expect_rejected(heap_rig, moved, CAIRN_FAULT_NOT_LIVE);
}

static const rig *watched;
static uint32_t digest_in_handler;

static void take_digest(cairn_fault_kind kind, const void *pointer, const void *caller) {
    (void)kind, (void)pointer, (void)caller;
    digest_in_handler = rig_digest(watched);
}

TEST(misuse, the_handler_runs_before_anything_is_changed) {
    watched = rig_new(KIB);
    void *block = must_alloc(watched->heap, SMALL_BLOCK);
    cairn_heap_free(watched->heap, block);
    uint32_t digest = rig_digest(watched);
    cairn_fault_set_handler(take_digest);
    cairn_heap_free(watched->heap, block);
    EXPECT_EQ(digest_in_handler, digest);
    EXPECT_EQ(cairn_last_fault.kind, CAIRN_FAULT_NONE);
}

TEST(misuse, the_handler_keeps_the_callers_critical_section) {
    cairn_heap *heap = heap_of(KIB);
    faults_catch();
    platform_set_masked(true);
    cairn_heap_free(heap, (void *)8);
    EXPECT(platform_is_masked());
    platform_set_masked(false);
    EXPECT(faults_expect(CAIRN_FAULT_FOREIGN, (void *)8).masked);
}

static call_arguments arguments;
static heap_call *call;
static bool call_had_effect;

static void make_call(void) { call_had_effect = call(&arguments); }

static void expect_unprivileged_fault(size_t call_number) {
    test_note("call", call_number);
    test_note("size", arguments.size);
    call = heap_calls[call_number];
    uint32_t digest = words_digest(arguments.memory, CALLS_HEAP_SIZE);
    faults_catch();
    if (!platform_run_unprivileged(make_call)) test_skip("no unprivileged mode");
    caught_fault caught = faults_expect(CAIRN_FAULT_UNPRIVILEGED,
                                        call_number < BLOCK_CALLS_END ? arguments.block : NULL);
    EXPECT(call_contains(call, caught.fault.caller));
    EXPECT(!call_had_effect);
    EXPECT_EQ(words_digest(arguments.memory, CALLS_HEAP_SIZE), digest);
    EXPECT(bytes_all_equal(arguments.spare, CAIRN_REGION_MIN, ARENA_JUNK));
}

TEST(misuse, every_call_from_unprivileged_code) {
    static const size_t sizes[] = {0, 40, 200, 600, SIZE_MAX}; // 40 is that of a block just freed
    arguments = call_arguments_new();
    for (size_t i = 0; i < heap_call_count * COUNT_OF(sizes); i++) {
        arguments.size = sizes[i / heap_call_count];
        expect_unprivileged_fault(i % heap_call_count);
    }
    arguments.block = NULL;
    arguments.size = 40;
    for (size_t i = FIRST_REQUEST_CALL; i < BLOCK_CALLS_END; i++) expect_unprivileged_fault(i);
}
