#include "ground.h"

#include <cairn/arena.h>

static cairn_arena arena;

static cairn_allocator *new_arena(size_t chunk_size) {
    return cairn_arena_init(&arena, ground_new(), chunk_size);
}

static void destroy(void) {
    cairn_arena_destroy(&arena);
    ground_expect_empty();
}

TEST(arena, keeps_the_contract) {
    static const size_t chunk_sizes[] = {0, 77, 512};
    for (size_t i = 0; i < COUNT_OF(chunk_sizes); i++) {
        const contract subject = {new_arena(chunk_sizes[i]), 100, 64, true, destroy};
        contract_check(&subject);
        contract_check_misuse(&subject);
        arena_release();
    }
}

TEST(arena, fills_a_chunk_exactly_before_it_takes_another) {
    new_arena(CAIRN_ARENA_CHUNK_OVERHEAD + 10 * 16);
    EXPECT_EQ(ground_used(), 0);
    char *const first = cairn_arena_alloc(&arena, 12);
    const size_t one_chunk = ground_used();
    for (size_t i = 1; i < 10; i++) EXPECT_EQ(cairn_arena_alloc(&arena, 12), first + 16 * i);
    EXPECT_EQ(ground_used(), one_chunk);
    EXPECT(cairn_arena_alloc(&arena, 0));
    EXPECT_EQ(ground_used(), 2 * one_chunk);
}

TEST(arena, the_last_block_resizes_and_frees_in_place) {
    cairn_allocator *const allocator = new_arena(256);
    char *const block = cairn_alloc(allocator, 4);
    EXPECT_EQ(cairn_resize(allocator, block, 236), block);
    EXPECT_EQ(cairn_resize(allocator, block, 12), block);
    EXPECT_EQ(cairn_alloc(allocator, 4), block + 16);
    cairn_free(allocator, block + 16);
    cairn_free(allocator, block);
    EXPECT_EQ(cairn_alloc(allocator, 4), block);
}

TEST(arena, a_block_from_before_a_mark_stays_on_its_side) {
    cairn_allocator *const allocator = new_arena(256);
    char *const old = cairn_alloc(allocator, 28);
    cairn_arena_frame frame = cairn_arena_mark(&arena);
    void *const between = cairn_alloc(allocator, 4);
    cairn_arena_frame inner = cairn_arena_mark(&arena);
    cairn_arena_release(&arena, &inner);
    cairn_free(allocator, between);
    EXPECT_EQ(cairn_resize(allocator, old, 4), old);
    EXPECT_EQ(cairn_resize(allocator, old, 60), old + 32);
    cairn_arena_release(&arena, &frame);
    EXPECT_EQ(cairn_alloc(allocator, 4), old + 32);
}

static bool count_used(void *count, const cairn_block_info *info) {
    *(size_t *)count += info->state == CAIRN_BLOCK_USED;
    return true;
}

TEST(arena, random_frames_free_what_came_after_them) {
    enum { DEPTH = 5, BLOCK = 40 };
    cairn_allocator *const allocator = new_arena(128);
    struct {
        cairn_arena_frame frame;
        void *witness;
        size_t live, used;
    } open[DEPTH];
    size_t depth = 0, live = 0;
    rng random = rng_seeded(1);
    for (size_t step = 0; step < 2000 * platform_effort; step++) {
        test_note("step", step);
        if (depth == 0) {
            destroy();
            live = 0;
        }
        if (depth == 0 || (depth < DEPTH && rng_one_in(&random, 3))) {
            void *const witness = cairn_arena_alloc(&arena, BLOCK);
            if (!witness) continue;
            pattern_fill(witness, BLOCK, depth);
            open[depth].witness = witness;
            open[depth].live = ++live;
            open[depth].used = ground_used();
            open[depth++].frame = cairn_arena_mark(&arena);
        } else if (rng_one_in(&random, 5)) {
            depth = rng_below(&random, depth);
            cairn_arena_release(&arena, &open[depth].frame);
            live = open[depth].live;
            EXPECT_EQ(ground_used(), open[depth].used);
            EXPECT(pattern_holds(open[depth].witness, BLOCK, depth));
        } else {
            live += cairn_alloc_zeroed(allocator, 1, rng_below(&random, 150)) != NULL;
        }
        size_t walked = 0;
        EXPECT_EQ(cairn_walk(allocator, count_used, &walked), CAIRN_OK);
        EXPECT_EQ(walked, live);
    }
    destroy();
}

static void expect_closed(cairn_arena_frame *frame) {
    faults_catch();
    cairn_arena_release(&arena, frame);
    faults_expect(CAIRN_FAULT_NOT_LIVE, frame);
}

TEST(arena, a_closed_frame_is_a_fault) {
    new_arena(64);
    cairn_arena_frame outer = cairn_arena_mark(&arena);
    EXPECT(cairn_arena_alloc(&arena, 8));
    cairn_arena_frame inner = cairn_arena_mark(&arena);
    cairn_arena_release(&arena, &outer);
    ground_expect_empty();
    expect_closed(&inner);
    cairn_arena_frame next = cairn_arena_mark(&arena);
    expect_closed(&outer);
    destroy();
    expect_closed(&next);
}

TEST(arena, a_closed_frame_is_a_fault_under_new_ones) {
    new_arena(64);
    EXPECT(cairn_arena_alloc(&arena, 4));
    for (size_t size = 4; size <= 104; size += 100) { // in the same chunk, then in a new one
        cairn_arena_frame outer = cairn_arena_mark(&arena);
        EXPECT(cairn_arena_alloc(&arena, size));
        cairn_arena_frame inner = cairn_arena_mark(&arena);
        cairn_arena_release(&arena, &outer);
        cairn_arena_mark(&arena);
        cairn_arena_mark(&arena);
        expect_closed(&inner);
    }
    destroy();
}

TEST(arena, a_walk_stops_at_an_overrun) {
    cairn_allocator *const allocator = new_arena(128);
    void *const block = cairn_alloc(allocator, 12), *const victim = cairn_alloc(allocator, 12);
    memset(block, 0, 16);
    size_t walked = 0;
    EXPECT_EQ(cairn_walk(allocator, count_used, &walked), CAIRN_ERROR_CORRUPT);
    faults_catch();
    cairn_free(allocator, victim);
    faults_expect(CAIRN_FAULT_FOREIGN, victim);
}
