// Drives the longest path of each call, and holds it to the bound that docs/design.md states.
#include "kernel/counter.h"
#include "support.h"

typedef enum call { FREE, ALLOC, ZEROED, ALIGNED, RESIZE, CALL_COUNT } call;

static const char *const names[CALL_COUNT] = {"free", "alloc", "zeroed", "aligned", "resize"};

// In Thumb-2 instructions: the default build's, then the real-time build's.
static const uint32_t bounds[2][CALL_COUNT] = {{110, 4600, 4650, 5000, 5000},
                                               {110, 120, 160, 400, 400}};

// Copying and clearing are outside the bounds, so only blocks of this size are copied or cleared.
#define LEAST ((size_t)12)

static cairn_heap *heap;
static uint32_t longest[CALL_COUNT];

// Returns what is to be freed afterwards.
static void *time_call(call which, void *block, size_t size) {
    void *result = NULL;
    cairn_heap_reset_peaks(heap); // a new peak takes longer
#define TIMED(statement)                                                                           \
    do {                                                                                           \
        const uint32_t before = counter_read();                                                    \
        statement;                                                                                 \
        const uint32_t after = counter_read();                                                     \
        longest[which] = larger_of(longest[which], counter_elapsed(before, after));                \
    } while (0)
    if (which == FREE) TIMED(cairn_heap_free(heap, block));
    if (which == ALLOC) TIMED(result = cairn_heap_alloc(heap, size));
    if (which == ZEROED) TIMED(result = cairn_heap_alloc_zeroed(heap, 1, size));
    if (which == ALIGNED) TIMED(result = cairn_heap_alloc_aligned(heap, 64, size));
    if (which == RESIZE) TIMED(result = cairn_heap_resize(heap, block, size));
    return result;
}

// Times a call that may involve `block`, and then frees that and the result.
static void time_and_free(call which, void *block, size_t size) {
    void *const result = time_call(which, block, size);
    if (which != FREE && !(which == RESIZE && result)) cairn_heap_free(heap, block);
    cairn_heap_free(heap, result);
}

static size_t joined(size_t a, size_t b) { return a + b + CAIRN_BLOCK_OVERHEAD; }

// A block between two neighbours, in a heap that is otherwise full but for some holes. Each bit of
// `freed` frees one of those, and so decides a branch: whether a neighbour merges, whether a list
// that the call touches has another block, and whether the request's own bin has one too small.
static void time_among_holes(call which, size_t before, size_t own, size_t after, unsigned freed) {
    const size_t rest = joined(own, after);
    const size_t sizes[] = {before, after, joined(before, rest), rest, before - 8, before, after};
    enum { BEFORE = 5, AFTER, HOLES };
    void *holes[HOLES], *pins[HOLES];
    for (size_t i = 0; i < HOLES; i++) {
        holes[i] = must_alloc(heap, sizes[i]);
        pins[i] = must_alloc(heap, i == BEFORE ? own : LEAST);
    }
    void *const filler = exhaust(heap);
    for (size_t i = 0; i < HOLES; i++)
        if (freed >> i & 1) cairn_heap_free(heap, holes[i]);
    settle(heap);

    if (which == FREE || which == RESIZE) {
        time_and_free(which, pins[BEFORE], joined(before, own) + 8);
    } else {
        cairn_heap_free(heap, pins[BEFORE]);
        settle(heap);
        time_and_free(which, NULL, which == ZEROED ? LEAST : before);
    }

    for (size_t i = 0; i < HOLES; i++) {
        if (!(freed >> i & 1)) cairn_heap_free(heap, holes[i]);
        if (i != BEFORE) cairn_heap_free(heap, pins[i]);
    }
    free_chain(heap, filler);
    settle(heap);
}

// Sizes in an exact bin, in the first word of the map and in the second.
static void time_every_branch(call which) {
    static const size_t sizes[] = {28, 604, 33004};
    for (size_t i = 0; i < (which == RESIZE ? 9 : 27); i++) {
        const size_t own = which == RESIZE ? LEAST : sizes[i / 9];
        for (unsigned freed = 0; freed < 1u << 7; freed++)
            time_among_holes(which, sizes[i % 3], own, sizes[i / 3 % 3], freed);
    }
}

// Filling a heap strains it, which keeps the cache short until enough small blocks have been freed.
static void fill_without_strain(void *scratch) {
    exhaust(heap);
    cairn_heap_free(heap, scratch);
    void *row[100];
    for (size_t round = 0; round < 400; round++) {
        for (size_t i = 0; i < COUNT_OF(row); i++) row[i] = must_alloc(heap, LEAST);
        for (size_t i = COUNT_OF(row); i--;) cairn_heap_free(heap, row[i]);
    }
    exhaust(heap);
}

// The cache is full, down to its last list, and each block in it has come to lie between two free
// ones. A request merges them all and tries as many blocks of its own bin as it may. Then it is
// refused, or served from the last block merged.
static void time_with_full_cache(call which, bool served) {
    enum { CACHED = 40, NEAR_MISSES = 8, SIDES = 2 * CACHED + NEAR_MISSES, NEAR = 16500 };
    void *cached[CACHED], *sides[SIDES];
    void *const scratch = must_alloc(heap, 2 * KIB);
    void *const block = must_alloc(heap, LEAST);
    must_alloc(heap, LEAST);
    for (size_t i = 0; i < CACHED; i++) {
        const size_t extra = served && i == 0 ? 15 * KIB : 0;
        sides[2 * i] = must_alloc(heap, LARGE_BLOCK + 128 * i + extra);
        cached[i] = must_alloc(heap, i ? 140 + 8 * i : 500);
        sides[2 * i + 1] = must_alloc(heap, LARGE_BLOCK + 256 * i + extra);
        must_alloc(heap, LARGE_BLOCK);
    }
    for (size_t i = 0; i < NEAR_MISSES; i++) {
        sides[2 * CACHED + i] = must_alloc(heap, NEAR);
        must_alloc(heap, LARGE_BLOCK);
    }
    fill_without_strain(scratch);
    for (size_t i = 0; i < CACHED; i++) cairn_heap_free(heap, cached[i]);
    for (size_t i = 0; i < SIDES; i++) cairn_heap_free(heap, sides[i]);
    EXPECT_EQ(time_call(which, block, NEAR + 512) != NULL, served);
}

TEST(bounds, each_longest_path_is_within_its_bound_and_near_it) {
    if (__ARM_ARCH_ISA_THUMB < 2) test_skip("the bounds are for Thumb-2");
    counter_start();
    for (size_t which = 0; which < CALL_COUNT; which++) {
        test_note("call", which);
        heap = heap_of(640 * KIB);
        time_every_branch((call)which);
        arena_release();
        for (int served = 0; served < (which == FREE || which == ZEROED ? 1 : 2); served++) {
            heap = heap_of(640 * KIB);
            time_with_full_cache((call)which, served);
            arena_release();
        }
        test_report(names[which], longest[which]);
    }
    for (size_t which = 0; which < CALL_COUNT; which++) {
        const uint32_t bound = bounds[CAIRN_REALTIME][which];
        test_note("call", which);
        EXPECT_LE(longest[which], bound);
        EXPECT_LE(bound * 2 / 3, longest[which]);
    }
    platform_interrupt_cancel();
}
