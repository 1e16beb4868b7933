// Layers over one another.
#include "ground.h"

#include <cairn/arena.h>
#include <cairn/books.h>
#include <cairn/counting.h>
#include <cairn/locked.h>
#include <cairn/pool.h>
#include <cairn/wipe.h>

typedef enum kind { ARENA, BOOKS, COUNTING, LOCKED, WIPE, POOL, KINDS } kind;

typedef struct level {
    kind kind;
    bool held;
    union {
        cairn_arena arena;
        cairn_books books;
        cairn_counting counting;
        cairn_locked locked;
        cairn_wipe wipe;
        cairn_pool pool;
    } as;
} level;

static level *levels; // the top first
static size_t height;

static void acquire(void *held) {
    EXPECT(!*(bool *)held);
    *(bool *)held = true;
}

static void release(void *held) { *(bool *)held = false; }

// The largest request that a layer makes of its parent, if its own are up to `size`.
static size_t passed_down(kind upper, size_t size) {
    return upper == ARENA || upper == BOOKS || upper == POOL ? 2 * size + 48 : size;
}

static cairn_allocator *build_level(level *it, cairn_allocator *parent, size_t size) {
    switch (it->kind) {
    case ARENA:
        return cairn_arena_init(&it->as.arena, parent, 2 * size);
    case BOOKS:
        return cairn_books_init(&it->as.books, parent, 8, size / 6);
    case COUNTING:
        return cairn_counting_init(&it->as.counting, parent);
    case LOCKED:
        return cairn_locked_init(&it->as.locked, parent, acquire, release, &it->held);
    case WIPE:
        return cairn_wipe_init(&it->as.wipe, parent);
    default:
        return cairn_pool_init(&it->as.pool, parent, size, 2);
    }
}

static void empty_stack(void) {
    for (level *it = levels; it != levels + height; it++) {
        if (it->kind == ARENA) cairn_arena_destroy(&it->as.arena);
        if (it->kind == POOL) cairn_pool_destroy(&it->as.pool);
        if (it->kind == COUNTING) EXPECT_EQ(cairn_counting_read(&it->as.counting).live.bytes, 0);
        EXPECT(!it->held);
    }
    ground_expect_empty();
}

static void check_stack(const kind *kinds, size_t count) {
    size_t sizes[KINDS + 1] = {32};
    levels = arena_take(count * sizeof *levels);
    height = count;
    contract subject = {ground_new(), sizes[0], 16, true, empty_stack};
    for (size_t i = 0; i < count; i++) sizes[i + 1] = passed_down(kinds[i], sizes[i]);
    for (size_t i = count; i-- > 0;) {
        levels[i] = (level){.kind = kinds[i]};
        subject.allocator = build_level(&levels[i], subject.allocator, sizes[i]);
        if (kinds[i] == POOL) subject.alignment = 8;
    }
    contract_check(&subject);
    arena_release();
}

TEST(stacks, every_pair_keeps_the_contract) {
    for (size_t pair = 0; pair < (size_t)KINDS * KINDS; pair++) {
        test_note("pair", pair);
        check_stack((kind[]){(kind)(pair / KINDS), (kind)(pair % KINDS)}, 2);
    }
}

TEST(stacks, all_six_keep_it_in_random_orders) {
    if (arena_up_to(16 * KIB) < 8 * KIB) test_skip("too little RAM");
    kind kinds[KINDS] = {ARENA, BOOKS, COUNTING, LOCKED, WIPE, POOL};
    rng random = rng_seeded(6);
    for (size_t order = 0; order < 5 * platform_effort; order++) {
        test_note("order", order);
        for (size_t i = KINDS - 1; i > 0; i--) {
            const size_t other = rng_below(&random, i + 1);
            const kind moved = kinds[i];
            kinds[i] = kinds[other];
            kinds[other] = moved;
        }
        check_stack(kinds, KINDS);
    }
}
