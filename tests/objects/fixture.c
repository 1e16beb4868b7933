#include "fixture.h"

#define SPY_GUARD 0x5Cu

typedef struct spy_prefix {
    spy *owner;
    size_t size;
} spy_prefix;

spy usual;
struct node_census nodes;

static void tally(volatile size_t *count, size_t change) {
    const bool was_masked = platform_is_masked();
    platform_set_masked(true);
    *count += change;
    platform_set_masked(was_masked);
}

static void *spy_alloc_zeroed(cairn_allocator *allocator, size_t count, size_t size) {
    spy *const self = (spy *)allocator;
    self->last_size = size *= count;
    if (size > MIB) return NULL;
    spy_prefix *const prefix = cairn_alloc_zeroed(allocator->parent, 1, sizeof *prefix + size + 1);
    if (!prefix) return NULL;
    *prefix = (spy_prefix){self, size};
    ((uint8_t *)(prefix + 1))[size] = SPY_GUARD;
    tally(&self->live, 1);
    return prefix + 1;
}

static void spy_free(cairn_allocator *allocator, void *block) {
    spy_prefix *const prefix = (spy_prefix *)block - 1;
    EXPECT_EQ(prefix->owner, allocator);
    EXPECT_EQ(((uint8_t *)block)[prefix->size], SPY_GUARD);
    tally(&prefix->owner->live, (size_t)-1);
    cairn_free(allocator->parent, prefix);
}

cairn_allocator *spy_init(spy *self, cairn_allocator *parent) {
    static const cairn_allocator_calls calls = {.alloc_zeroed = spy_alloc_zeroed, .free = spy_free};
    *self = (spy){.allocator = {&calls, parent, "spy"}};
    return &self->allocator;
}

cairn_allocator *core_of(size_t size) {
    static cairn_heap_allocator core;
    nodes = (struct node_census){0};
    return cairn_heap_allocator_init(&core, heap_of(size));
}

cairn_allocator *usual_spy(size_t size) { return spy_init(&usual, core_of(size)); }

static void node_destroy(void *object, cairn_object_queue *later) {
    node *const self = object;
    tally(&nodes.destroyed, 1);
    if (nodes.on_destroy) nodes.on_destroy(self);
    for (size_t i = 0; i < COUNT_OF(self->links); i++)
        cairn_object_release_later(later, self->links[i]);
}

const cairn_type node_type = {.name = "node", .size = sizeof(node), .destroy = node_destroy};

node *node_new(cairn_allocator *heap) {
    node *const made = cairn_object_create(heap, &node_type, NULL);
    EXPECT(made);
    return made;
}
