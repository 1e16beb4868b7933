#include "ground.h"
#include "spy.h"

#include <cairn/pool.h>

static cairn_pool pool;

static cairn_allocator *static_pool(size_t block_size, size_t count) {
    const size_t size = CAIRN_POOL_MEMORY(block_size, count);
    faults_forbid();
    return cairn_pool_init_static(&pool, block_size, arena_take(size), size);
}

static void destroy(void) {
    cairn_pool_destroy(&pool);
    ground_expect_empty();
}

static size_t take_all(void) {
    size_t count = 0;
    for (void *block; (block = cairn_pool_alloc(&pool)) != NULL; count++)
        memset(block, 0xff, cairn_usable_size(&pool.allocator, block));
    return count;
}

TEST(pool, a_static_one_keeps_the_contract) {
    const contract subject = {static_pool(60, 32), 60, 8, true, NULL};
    contract_check(&subject);
    contract_check_misuse(&subject);
    contract_check_interrupts(&subject);
    EXPECT_EQ(take_all(), 32);
}

TEST(pool, a_growing_one_keeps_the_contract) {
    for (size_t chunk_blocks = 1; chunk_blocks <= 3; chunk_blocks++) {
        const contract subject = {cairn_pool_init(&pool, ground_new(), 33, chunk_blocks), 33, 8,
                                  true, destroy};
        contract_check(&subject);
        contract_check_misuse(&subject);
        contract_check_interrupts(&subject);
        arena_release();
    }
}

TEST(pool, the_stated_memory_holds_the_stated_blocks) {
    for (size_t block_size = 0; block_size <= 24; block_size++) {
        for (size_t offset = 0; offset < 8; offset++) {
            const size_t size = CAIRN_POOL_MEMORY(block_size, 5);
            EXPECT(cairn_pool_init_static(&pool, block_size, arena_take_at(size, 8, offset), size));
            EXPECT_EQ(take_all(), 5);
            arena_release();
        }
    }
}

TEST(pool, refuses_what_cannot_work) {
    cairn_allocator *const ground = ground_new();
    void *const memory = arena_take(32);
    EXPECT(!cairn_pool_init(&pool, ground, 8, 0));
    EXPECT(!cairn_pool_init(&pool, ground, 12, SIZE_MAX / 16 + 2));
    for (size_t below = 0; below <= 10; below++) {
        EXPECT(!cairn_pool_init(&pool, ground, SIZE_MAX - below, 1));
        EXPECT(!cairn_pool_init_static(&pool, SIZE_MAX - below, memory, 32));
    }
    EXPECT(!cairn_pool_init_static(&pool, 8, NULL, 64));
    EXPECT(!cairn_pool_init_static(&pool, 8, memory, SIZE_MAX));
    for (size_t size = 0; size <= 32; size++)
        EXPECT_EQ(cairn_pool_init_static(&pool, 12, memory, size) != NULL, size >= 20);
    EXPECT(!cairn_alloc(&pool.allocator, 13));
    EXPECT(!cairn_alloc_aligned(&pool.allocator, 16, 1));
    cairn_pool_destroy(&pool);
    EXPECT(!cairn_pool_alloc(&pool));
}

static void expect_bad_free(void *block, cairn_fault_kind kind) {
    faults_catch();
    cairn_pool_free(&pool, block);
    EXPECT(!faults_expect(kind, block).masked);
}

TEST(pool, a_double_free_shows_whatever_the_block_holds) {
    static_pool(20, 4);
    void *const first = cairn_pool_alloc(&pool), *const second = cairn_pool_alloc(&pool);
    cairn_pool_free(&pool, first);
    cairn_pool_free(&pool, second);
    memset(first, 0x55, 20);
    expect_bad_free(first, CAIRN_FAULT_NOT_LIVE);
    expect_bad_free(second, CAIRN_FAULT_NOT_LIVE);
    EXPECT_EQ(take_all(), 4);
}

TEST(pool, a_copied_header_or_another_pools_block_is_foreign) {
    cairn_pool other;
    cairn_pool_init(&other, ground_new(), 20, 1);
    cairn_pool_init(&pool, other.allocator.parent, 20, 1);
    char *const low = cairn_pool_alloc(&pool), *const between = cairn_pool_alloc(&other);
    char *const high = cairn_pool_alloc(&pool);
    EXPECT(low < between && between < high);
    expect_bad_free(between, CAIRN_FAULT_FOREIGN);
    memcpy(low + 4, low - 4, 4);
    expect_bad_free(low + 8, CAIRN_FAULT_FOREIGN);
}

static void *live_block;

static void free_live_block(void) { cairn_pool_free(&pool, live_block); }

TEST(pool, a_block_freed_while_it_grows_is_not_lost) {
    spy below;
    cairn_pool_init(&pool, spy_init(&below, ground_new()), 8, 1);
    live_block = cairn_pool_alloc(&pool);
    below.on_call = free_live_block;
    EXPECT(cairn_pool_alloc(&pool));
    below.on_call = NULL;
    EXPECT_EQ(cairn_pool_alloc(&pool), live_block);

    take_all();
    below.on_call = free_live_block;
    EXPECT_EQ(cairn_pool_alloc(&pool), live_block);
}

static void use_unprivileged(void) {
    faults_catch();
    EXPECT(!cairn_pool_alloc(&pool));
    faults_expect(CAIRN_FAULT_UNPRIVILEGED, NULL);
    expect_bad_free(live_block, CAIRN_FAULT_UNPRIVILEGED);
}

TEST(pool, turns_unprivileged_code_away) {
    static_pool(8, 3);
    live_block = cairn_pool_alloc(&pool);
    if (!platform_run_unprivileged(use_unprivileged)) test_skip("no unprivileged mode");
    EXPECT_EQ(take_all(), 2);
}

TEST(pool, leaves_a_critical_section_in_force) {
    cairn_pool_init(&pool, ground_new(), 8, 2);
    platform_set_masked(true);
    cairn_pool_free(&pool, cairn_pool_alloc(&pool));
    cairn_pool_free(&pool, cairn_pool_alloc(&pool));
    EXPECT(platform_is_masked());
    platform_set_masked(false);
}
