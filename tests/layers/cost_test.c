// The quick paths' instructions, the call and the return included. On a board only.
#include "ground.h"
#include "kernel/counter.h"

#include <cairn/arena.h>
#include <cairn/pool.h>

// Thumb-1 takes more instructions for the same work.
enum {
    ARENA_LIMIT = __ARM_ARCH_ISA_THUMB == 2 ? 15 : 22,
    POOL_LIMIT = __ARM_ARCH_ISA_THUMB == 2 ? 25 : 35
};

typedef void any_call(void);

// Passes two words, whatever the function's own type.
__attribute__((noipa)) static uint32_t span_of(any_call *call, void *first, uintptr_t second) {
    const uint32_t before = counter_read();
    ((void (*)(void *, uintptr_t))call)(first, second);
    return counter_elapsed(before, counter_read());
}

static void only_return(void) {}

static void expect_cost(const char *name, any_call *call, void *first, uintptr_t second,
                        uint32_t limit) {
    const uint32_t cost = span_of(call, first, second) - span_of(only_return, NULL, 0) + 2;
    test_report(name, cost);
    EXPECT(cost > 2);
    EXPECT_LE(cost, limit);
}

TEST(cost, the_arena_and_the_pool_are_quick) {
    cairn_arena arena;
    cairn_pool pool;
    cairn_allocator *const ground = ground_new();
    EXPECT(cairn_alloc(cairn_arena_init(&arena, ground, 256), 8));
    void *const block = cairn_alloc(cairn_pool_init(&pool, ground, 24, 4), 24);
    counter_start();
    expect_cost("arena alloc", (any_call *)cairn_arena_alloc, &arena, 24, ARENA_LIMIT);
    expect_cost("pool alloc", (any_call *)cairn_pool_alloc, &pool, 0, POOL_LIMIT);
    expect_cost("pool free", (any_call *)cairn_pool_free, &pool, (uintptr_t)block, POOL_LIMIT);
    platform_interrupt_cancel();
}
