// Each object goes back to the heap that it came from.
#include "fixture.h"

#include <cairn/arena.h>
#include <cairn/pool.h>

enum { MANY = CAIRN_OBJECT_HEAPS + 3 };

static spy spies[MANY];

static void make_spies(void) {
    cairn_allocator *const core = core_of(3 * KIB);
    for (size_t i = 0; i < MANY; i++) spy_init(&spies[i], core);
}

// Returns a chain with one node on each spy.
static node *occupy_all(void) {
    node *head = NULL;
    for (size_t i = 0; i < MANY; i++) {
        node *const fresh = node_new(&spies[i].allocator);
        fresh->links[i % 2] = head;
        head = fresh;
        EXPECT_EQ(spies[i].last_size, sizeof(node) + (i < CAIRN_OBJECT_HEAPS ? 8 : 12));
    }
    return head;
}

static void expect_all_empty(void) {
    for (size_t i = 0; i < MANY; i++) EXPECT_EQ(spies[i].live, 0);
}

TEST(heaps, links_cross_more_heaps_than_a_header_names) {
    make_spies();
    cairn_object_release(occupy_all());
    expect_all_empty();
}

TEST(heaps, an_unlisted_heap_is_kept_clear_of_the_data) {
    make_spies();
    node *const chain = occupy_all();
    cairn_allocator *const unlisted = &spies[MANY - 1].allocator;
    for (size_t size = 0; size <= 9; size++) {
        const cairn_type type = {.name = "bytes", .size = size},
                         huge = {.size = SIZE_MAX - 8 - size};
        void *const object = cairn_object_create(unlisted, &type, NULL);
        EXPECT(object);
        memset(object, 0xff, size);
        cairn_object_release(object);
        EXPECT(!cairn_object_create(unlisted, &huge, NULL));
    }
    cairn_object_release(chain);
    expect_all_empty();
}

TEST(heaps, a_heap_has_one_number) {
    make_spies();
    node *const first = node_new(&spies[0].allocator), *const second =
                                                           node_new(&spies[1].allocator);
    cairn_object_release(first);
    node *const third = node_new(&spies[1].allocator);
    cairn_object_release(occupy_all());
    cairn_object_release(second);
    cairn_object_release(third);
    expect_all_empty();
}

TEST(heaps, numbers_are_given_back) {
    make_spies();
    const cairn_type too_large = {.name = "too large", .size = MIB};
    for (size_t i = MANY; i-- > 0;) {
        EXPECT(!cairn_object_create(&spies[i].allocator, &too_large, NULL));
        cairn_object_release(node_new(&spies[i].allocator));
        EXPECT_EQ(spies[i].last_size, sizeof(node) + 8);
    }
}

TEST(heaps, a_pool_holds_exactly_its_count) {
    enum { BLOCK = CAIRN_OBJECT_HEADER + sizeof(node), COUNT = 3 };
    faults_forbid();
    cairn_pool pool;
    char memory[CAIRN_POOL_MEMORY(BLOCK, COUNT)];
    cairn_allocator *const heap = cairn_pool_init_static(&pool, BLOCK, memory, sizeof memory);
    for (int round = 0; round < 2; round++) {
        node *const parent = node_new(heap);
        for (size_t i = 0; i < 2; i++) parent->links[i] = node_new(heap);
        EXPECT(!cairn_object_create(heap, &node_type, NULL));
        cairn_object_release(parent);
    }
}

TEST(heaps, an_arena_takes_its_objects_back) {
    cairn_arena arena;
    cairn_allocator *const heap = cairn_arena_init(&arena, core_of(2 * KIB), 256);
    node *const first = node_new(heap);
    cairn_object_release(first);
    node *const second = node_new(heap);
    EXPECT_EQ(second, first);
    cairn_object_release(second);
    cairn_arena_destroy(&arena);
}
