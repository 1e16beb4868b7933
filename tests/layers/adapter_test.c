// Core heaps as allocators, and an allocator of the program's own.
#include "ground.h"

#include <cairn/layer.h>
#include <cairn/system.h>

TEST(adapter, keeps_the_contract) {
    const contract subject = {ground_new(), 200, 256, true, ground_expect_empty};
    contract_check(&subject);
    contract_check_misuse(&subject);
    contract_check_interrupts(&subject);
}

TEST(adapter, stands_for_the_system_heap) {
    EXPECT_EQ(cairn_system_init(arena_take(2 * KIB), 2 * KIB), CAIRN_OK);
    cairn_allocator *const allocator = cairn_system_allocator();
    EXPECT_EQ(cairn_allocator_heap(allocator), cairn_system_heap());
    EXPECT(!allocator->parent && strcmp(allocator->name, "system") == 0);
    contract_check(&(contract){allocator, 64, 64, true, NULL});
    EXPECT_EQ(cairn_heap_stats(cairn_system_heap()).used, 0);
}

static void *own_alloc(cairn_allocator *self, size_t size) {
    return cairn_alloc(self->parent, size);
}

static void *own_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    return cairn_alloc_aligned(self->parent, alignment, size);
}

static void own_free(cairn_allocator *self, void *block) { cairn_free(self->parent, block); }

TEST(adapter, three_calls_make_an_allocator) {
    static const cairn_allocator_calls calls = {.alloc = own_alloc,
                                                .alloc_aligned = own_alloc_aligned,
                                                .alloc_zeroed = cairn_layer_alloc_zeroed,
                                                .resize = cairn_layer_resize,
                                                .free = own_free,
                                                .usable_size = cairn_layer_parent_size};
    cairn_allocator own = {&calls, ground_new(), "own"};
    const contract subject = {&own, 200, 256, false, ground_expect_empty};
    contract_check(&subject);
    contract_check_misuse(&subject);
    EXPECT(!cairn_allocator_heap(&own));
}
