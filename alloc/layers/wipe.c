#include <cairn/layer.h>
#include <cairn/wipe.h>

static void clear(void *memory, size_t size) {
    __builtin_memset(memory, 0, size);
    // Poses as a reader, or a compiler that sees free() below could drop the stores.
    __asm__ volatile("" : : "r"(memory) : "memory");
}

static void *wipe_alloc(cairn_allocator *self, size_t size) {
    return cairn_alloc(self->parent, cairn_layer_nonzero(size));
}

static void *wipe_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    return cairn_alloc_aligned(self->parent, alignment, cairn_layer_nonzero(size));
}

static void wipe_free(cairn_allocator *self, void *block) {
    const size_t size = cairn_usable_size(self->parent, block);
    if (size == 0) return;
    clear(block, size);
    cairn_free(self->parent, block);
}

// The parent is never asked to grow a block, as it could move it and leave a copy behind.
static void *wipe_resize(cairn_allocator *self, void *block, size_t size) {
    if (!block || size == 0) return cairn_layer_resize(self, block, size);
    const size_t old_size = cairn_usable_size(self->parent, block);
    if (old_size == 0) return NULL;
    if (size > old_size) return cairn_layer_resize(self, block, size);
    clear((char *)block + size, old_size - size);
    return cairn_resize(self->parent, block, size);
}

static const cairn_allocator_calls wipe_calls = {
    .alloc = wipe_alloc,
    .alloc_aligned = wipe_alloc_aligned,
    .alloc_zeroed = cairn_layer_alloc_zeroed,
    .resize = wipe_resize,
    .free = wipe_free,
    .usable_size = cairn_layer_parent_size,
    .walk = cairn_layer_parent_walk,
};

cairn_allocator *cairn_wipe_init(cairn_wipe *wipe, cairn_allocator *parent) {
    wipe->allocator = (cairn_allocator){&wipe_calls, parent, "wipe"};
    return &wipe->allocator;
}
