#include "ground.h"

static cairn_heap_allocator ground;

cairn_allocator *ground_new(void) {
    return cairn_heap_allocator_init(&ground, heap_of(arena_up_to(16 * KIB)));
}

size_t ground_used(void) { return cairn_heap_stats(ground.heap).used; }

void ground_expect_empty(void) {
    EXPECT_EQ(ground_used(), 0);
    EXPECT_EQ(cairn_heap_check(ground.heap).status, CAIRN_OK);
}
