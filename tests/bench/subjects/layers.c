// The longest call seen to each layer, and on an object. docs/benchmark.md describes the figures.
#include "tests/bench/target/layers.h"
#include "tests/bench/target/meter.h"
#include <cairn/arena.h>
#include <cairn/debug.h>
#include <cairn/object.h>
#include <cairn/pool.h>

#define REQUIRE(condition) ((condition) ? (void)0 : layers_fail(#condition))
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

// Takes a function and its two arguments.
#define MEASURE(with, call, first, second)                                                         \
    meter_call(with, (any_call *)(call), (uintptr_t)(first), (uintptr_t)(second), false)

enum { FEW = 10, MANY = 10000, ROUNDS = 4000, HEAP_SIZE = 1 << 20, SMALL = 8, LARGEST = 64 };

typedef struct workspace {
    char heap[HEAP_SIZE];
    void *blocks[MANY];
    void *index[CAIRN_DEBUG_INDEX_LENGTH(HEAP_SIZE)];
    void *quarantine[64];
    cairn_debug_tally tallies[16];
} workspace;

static workspace *space;

static cairn_allocator *fresh_core(void) {
    static cairn_heap_allocator core;
    cairn_heap *heap;
    REQUIRE(cairn_heap_init(&heap, space->heap, HEAP_SIZE) == CAIRN_OK);
    return cairn_heap_allocator_init(&core, heap);
}

static cairn_allocator *fresh_debug(void) {
    static cairn_debug debug;
    const cairn_debug_tables tables = {
        space->index,   COUNT_OF(space->index),   space->quarantine, COUNT_OF(space->quarantine),
        space->tallies, COUNT_OF(space->tallies), HEAP_SIZE / 8};
    return cairn_debug_init(&debug, fresh_core(), &tables);
}

static void **random_block(size_t live) {
    static uint32_t state;
    state = state * 1664525 + 1013904223;
    return &space->blocks[(state >> 8) % live];
}

static void measure_arena(void) {
    cairn_arena arena;
    REQUIRE(cairn_alloc(cairn_arena_init(&arena, fresh_core(), HEAP_SIZE / 2), 1));
    meter allocs = {0};
    for (size_t i = 0; i < ROUNDS; i++)
        REQUIRE(MEASURE(&allocs, cairn_arena_alloc, &arena, 1 + i % LARGEST));
    layers_report("arena-alloc", allocs.worst);
}

static void measure_pool(void) {
    cairn_pool pool;
    REQUIRE(cairn_pool_init_static(&pool, LARGEST, space->heap, HEAP_SIZE));
    meter allocs = {0}, frees = {0};
    for (size_t i = 0; i < MANY + ROUNDS; i++) {
        void **const block = i < MANY ? &space->blocks[i] : random_block(MANY);
        if (i >= MANY) MEASURE(&frees, cairn_pool_free, &pool, *block);
        *block = MEASURE(&allocs, cairn_pool_alloc, &pool, 0);
        REQUIRE(*block);
    }
    layers_report("pool-alloc", allocs.worst);
    layers_report("pool-free", frees.worst);
}

// The smallest blocks need the least filling, and make the index's chains the longest.
static void measure_debug(size_t live, const char *alloc_name, const char *free_name) {
    cairn_allocator *const heap = fresh_debug();
    meter allocs = {0}, frees = {0};
    for (size_t i = 0; i < live + ROUNDS; i++) {
        void **const block = i < live ? &space->blocks[i] : random_block(live);
        if (i >= live) MEASURE(&frees, heap->calls->free, heap, *block);
        *block = MEASURE(&allocs, heap->calls->alloc, heap, SMALL);
        REQUIRE(*block);
    }
    layers_report(alloc_name, allocs.worst);
    layers_report(free_name, frees.worst);
}

static size_t bytes_taken(cairn_allocator *heap, const cairn_allocator *core, size_t size) {
    const size_t before = cairn_heap_stats(cairn_allocator_heap(core)).used;
    REQUIRE(cairn_alloc(heap, size));
    return cairn_heap_stats(cairn_allocator_heap(core)).used - before;
}

static void measure_debug_bytes(void) {
    cairn_allocator *const heap = fresh_debug(), *const core = heap->parent;
    size_t most = 0;
    for (size_t size = 1; size <= LARGEST; size++) {
        const size_t added = bytes_taken(heap, core, size) - bytes_taken(core, core, size);
        if (added > most) most = added;
    }
    layers_report("debug-bytes", most);
}

static void measure_objects(void) {
    static const cairn_type type = {.name = "measured", .size = SMALL};
    void *const object = cairn_object_create(fresh_core(), &type, NULL);
    meter retains = {0}, releases = {0};
    for (size_t i = 0; i < ROUNDS; i++) MEASURE(&retains, cairn_object_retain, object, 0);
    REQUIRE(cairn_object_count(object) == 1 + ROUNDS);
    for (size_t i = 0; i < ROUNDS; i++) MEASURE(&releases, cairn_object_release, object, 0);
    REQUIRE(cairn_object_count(object) == 1);
    layers_report("retain", retains.worst);
    layers_report("release", releases.worst);
}

void bench_layers(void *memory, size_t size) {
    REQUIRE(size >= sizeof *space);
    space = memory;
    measure_arena();
    measure_pool();
    measure_debug(FEW, "debug-alloc-few", "debug-free-few");
    measure_debug(MANY, "debug-alloc-many", "debug-free-many");
    measure_debug_bytes();
    measure_objects();
}
