// Each call is a tail call, so that an optimised build reports faults against the program.
#include "heap_allocator.h"

static cairn_heap *heap_of(const cairn_allocator *self) {
    return ((const cairn_heap_allocator *)self)->heap;
}

static void *heap_alloc(cairn_allocator *self, size_t size) {
    return cairn_heap_alloc(heap_of(self), size);
}

static void *heap_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    return cairn_heap_alloc_aligned(heap_of(self), alignment, size);
}

static void *heap_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    return cairn_heap_alloc_zeroed(heap_of(self), count, size);
}

static void *heap_resize(cairn_allocator *self, void *block, size_t size) {
    return cairn_heap_resize(heap_of(self), block, size);
}

static void heap_free(cairn_allocator *self, void *block) { cairn_heap_free(heap_of(self), block); }

static size_t heap_usable_size(cairn_allocator *self, const void *block) {
    return cairn_heap_usable_size(heap_of(self), block);
}

static cairn_status heap_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    return cairn_heap_walk(heap_of(self), visit, context);
}

const cairn_allocator_calls cairn_heap_allocator_calls = {
    .alloc = heap_alloc,
    .alloc_aligned = heap_alloc_aligned,
    .alloc_zeroed = heap_alloc_zeroed,
    .resize = heap_resize,
    .free = heap_free,
    .usable_size = heap_usable_size,
    .walk = heap_walk,
};

cairn_allocator *cairn_heap_allocator_init(cairn_heap_allocator *self, cairn_heap *heap) {
    *self = (cairn_heap_allocator){{&cairn_heap_allocator_calls, NULL, "heap"}, heap};
    return &self->allocator;
}

cairn_heap *cairn_allocator_heap(const cairn_allocator *allocator) {
    return allocator->calls == &cairn_heap_allocator_calls ? heap_of(allocator) : NULL;
}
