// The documented costs, on a Cortex-M4.
#include "kernel/counter.h"
#include "masked_span.h"
#include "random.h"
#include "support.h"
#include <cairn/debug.h>

enum { MANY = 10000, SIZE = 8, ROUNDS = 2000, HEAP = 1 << 20, QUARANTINE = 64 };

static cairn_debug debug;
static cairn_heap_allocator ground;
static void **live;

static cairn_allocator *open_with(size_t blocks) {
    const size_t chains = CAIRN_DEBUG_INDEX_LENGTH(HEAP);
    const cairn_debug_tables tables = {arena_take(chains * sizeof(void *)),
                                       chains,
                                       arena_take(QUARANTINE * sizeof(void *)),
                                       QUARANTINE,
                                       arena_take(16 * sizeof(cairn_debug_tally)),
                                       16,
                                       HEAP / 2};
    cairn_debug_init(&debug, cairn_heap_allocator_init(&ground, heap_of(HEAP)), &tables);
    live = arena_take(blocks * sizeof *live);
    for (size_t i = 0; i < blocks; i++) live[i] = cairn_alloc(&debug.allocator, SIZE);
    return &debug.allocator;
}

static void expect_cost(const char *call, size_t worst, size_t limit) {
    test_report(call, worst);
    EXPECT_LE(worst, limit);
}

#define MEASURE(worst, call)                                                                       \
    do {                                                                                           \
        const uint32_t before = counter_read();                                                    \
        (call);                                                                                    \
        (worst) = larger_of(worst, counter_elapsed(before, counter_read()));                       \
    } while (0)

// The figures include the parent's work, and the filling of a small block.
static void measure(size_t blocks) {
    cairn_allocator *const heap = open_with(blocks);
    size_t alloc = 0, release = 0, grow = 0, shrink = 0;
    rng random = rng_seeded(5);
    counter_start();
    for (unsigned round = 0; round < ROUNDS; round++) {
        void **const it = &live[rng_below(&random, blocks)];
        MEASURE(release, cairn_free(heap, *it));
        MEASURE(alloc, *it = cairn_alloc(heap, SIZE));
    }
    for (unsigned round = 0; round < ROUNDS; round++) {
        void **const it = &live[rng_below(&random, blocks)];
        MEASURE(shrink, *it = cairn_resize(heap, *it, SIZE - 4));
        MEASURE(grow, *it = cairn_resize(heap, *it, SIZE));
    }
    expect_cost("allocate", alloc, 400);
    expect_cost("free", release, 400);
    expect_cost("shrink", shrink, 400);
    expect_cost("grow", grow, 600); // an allocation and a free
    EXPECT_EQ(cairn_debug_destroy(&debug), blocks);
}

TEST(cost, with_ten_blocks) { measure(10); }
TEST(cost, with_ten_thousand_blocks) { measure(MANY); }

static void do_nothing(void) {}

static void use_a_large_block(void) {
    void *const block = cairn_resize(&debug.allocator, cairn_alloc(&debug.allocator, 500), 1000);
    cairn_free(&debug.allocator, block);
    cairn_free(&debug.allocator, live[0]);
    live[0] = cairn_alloc(&debug.allocator, SIZE);
}

TEST(cost, masked_span) {
    open_with(MANY);
    expect_cost("masked", masked_span_of(do_nothing, use_a_large_block, 7).instructions, 200);
    cairn_debug_destroy(&debug);
}

TEST(cost, filling) {
    cairn_allocator *const heap = open_with(1);
    size_t alloc = 0, release = 0;
    counter_start();
    for (unsigned round = 0; round < 2 * QUARANTINE; round++) {
        MEASURE(alloc, *live = cairn_alloc(heap, 4 * KIB));
        MEASURE(release, cairn_free(heap, *live));
    }
    expect_cost("allocate 4 KiB", alloc, 400 + 4 * KIB);
    expect_cost("free 4 KiB", release, 400 + 3 * (4 * KIB));
    cairn_debug_destroy(&debug);
}

TEST(cost, bytes_per_block) {
    cairn_allocator *const heap = open_with(1);
    for (size_t size = 1; size <= 64; size++) {
        const size_t start = cairn_heap_stats(ground.heap).used;
        EXPECT(cairn_alloc(heap->parent, size));
        const size_t plain = cairn_heap_stats(ground.heap).used - start;
        EXPECT(cairn_alloc(heap, size));
        EXPECT_LE(cairn_heap_stats(ground.heap).used - start - 2 * plain, CAIRN_DEBUG_OVERHEAD);
    }
    cairn_debug_destroy(&debug);
}
