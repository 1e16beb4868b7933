// The activation stack.
#include "fixture.h"

#include <cairn/stack.h>

enum { SEGMENT = 112, LOCALS_MAX = SEGMENT - 24 };
static cairn_stack stack;

// The frame at each depth has its own size and contents.
static size_t size_at(size_t depth) { return depth * 7 % 41; }

static cairn_record_status push(void) {
    char locals[LOCALS_MAX];
    const unsigned depth = (unsigned)stack.depth + 1;
    pattern_fill(locals, size_at(depth), depth);
    return cairn_stack_push(&stack, depth, locals, size_at(depth));
}

static cairn_record_status verify_and_pop(void) {
    cairn_frame frame;
    const cairn_record_status status = cairn_stack_pin(&stack, CAIRN_READ, &frame);
    if (status != CAIRN_RECORD_OK) return status;
    EXPECT_EQ(*frame.resume, stack.depth);
    EXPECT_EQ(frame.size, size_at(stack.depth));
    EXPECT(is_aligned(frame.locals, 8) && pattern_holds(frame.locals, frame.size, *frame.resume));
    OK(cairn_stack_unpin(&stack));
    return cairn_stack_pop(&stack);
}

static void unwind(void) {
    while (stack.depth != 0) OK(verify_and_pop());
    OK(cairn_stack_clear(&stack));
}

static void make_stack(unsigned resident_segments, uint32_t store_blocks) {
    paged_space_new(resident_segments * (SEGMENT + CAIRN_RECORD_OVERHEAD) + CAIRN_RECORD_HEAD, 0,
                    store_blocks);
    OK(cairn_stack_init(&stack, &space, SEGMENT));
}

TEST(stack, it_grows_far_deeper_than_ram_without_heads) {
    for (unsigned resident = 1; resident <= 3; resident += 2) {
        make_stack(resident, 600);
        while (stack.depth < 5000) OK(push());
        EXPECT_LE(stats().records + stats().idle_heads, resident + 1);
        EXPECT_EQ(stats().page_ins, 0); // so the oldest went first
        unwind();
        EXPECT_EQ(swap.stats.writes, stats().page_ins);
        expect_empty();
    }
}

TEST(stack, a_full_store_refuses_the_push_and_keeps_the_frames) {
    make_stack(2, 4);
    cairn_record_status status;
    while ((status = push()) == CAIRN_RECORD_OK) continue;
    FAILS(status, STORE_FULL);
    EXPECT_LE(30, stack.depth);
    unwind();
    expect_empty();
}

TEST(stack, a_random_walk_beside_records_over_a_failing_store) {
    make_stack(4, 10);
    const cairn_record others[] = {patterned(150, 0), patterned(300, 1)};
    rng random = rng_seeded(1);
    for (unsigned i = 0; i < 2000 * platform_effort; i++) {
        test_note("step", i);
        const bool rising = i / 80 % 2 == 0, deeper = rng_one_in(&random, 4) != rising;
        const size_t depth = stack.depth;
        const bool pushes = depth == 0 || (deeper && depth < 50);
        flash.fail_in = rng_below(&random, 30);
        const cairn_record_status status = pushes ? push() : verify_and_pop();
        flash.fail_in = 0;
        if (status != CAIRN_RECORD_OK) FAILS(status, STORE_IO);
        EXPECT_EQ(stack.depth, status != CAIRN_RECORD_OK ? depth : pushes ? depth + 1 : depth - 1);
        const unsigned other = rng_below(&random, 20);
        if (other < COUNT_OF(others)) expect_pattern(others[other], 150 * (other + 1), other);
        OK(cairn_records_check(&space));
    }
    OK(cairn_stack_clear(&stack));
    for (size_t i = 0; i < COUNT_OF(others); i++) OK(cairn_record_destroy(&space, others[i]));
    expect_empty();
}

TEST(stack, a_change_to_a_frame_survives_paging) {
    make_stack(1, 4);
    OK(cairn_stack_push(&stack, 1, NULL, LOCALS_MAX));
    for (uint8_t round = 0; round < 3; round++) {
        cairn_frame frame;
        OK(cairn_stack_pin(&stack, CAIRN_WRITE, &frame));
        EXPECT(*frame.resume == 1u + round && bytes_all_equal(frame.locals, LOCALS_MAX, round));
        ++*frame.resume;
        memset(frame.locals, round + 1, LOCALS_MAX);
        OK(cairn_stack_unpin(&stack));
        OK(push());
        OK(verify_and_pop());
    }
    EXPECT_EQ(stats().page_ins, 2);
}

TEST(stack, misuse_is_refused) {
    make_stack(2, 2);
    cairn_frame frame;
    FAILS(cairn_stack_init(&stack, &space, 23), INVALID);
    FAILS(cairn_stack_pop(&stack), INVALID);
    FAILS(cairn_stack_pin(&stack, CAIRN_READ, &frame), INVALID);
    FAILS(cairn_stack_unpin(&stack), NOT_PINNED);
    FAILS(cairn_stack_push(&stack, 0, NULL, LOCALS_MAX + 1), INVALID);
    OK(push());
    OK(cairn_stack_pin(&stack, CAIRN_READ, &frame));
    FAILS(push(), PINNED);
    FAILS(cairn_stack_pop(&stack), PINNED);
    FAILS(cairn_stack_clear(&stack), PINNED);
}
