#include <cairn/layer.h>

void *cairn_layer_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) return NULL;
    void *const block = cairn_alloc(self, total);
    return block ? __builtin_memset(block, 0, total) : NULL;
}

void *cairn_layer_resize(cairn_allocator *self, void *block, size_t size) {
    if (!block) return cairn_alloc(self, size);
    if (size == 0) {
        cairn_free(self, block);
        return NULL;
    }
    const size_t old_size = cairn_usable_size(self, block);
    if (old_size == 0) return NULL;
    if (size <= old_size) return block;

    void *const moved = cairn_alloc(self, size);
    if (!moved) return NULL;
    __builtin_memcpy(moved, block, old_size);
    cairn_free(self, block);
    return moved;
}

size_t cairn_layer_parent_size(cairn_allocator *self, const void *block) {
    return cairn_usable_size(self->parent, block);
}

cairn_status cairn_layer_parent_walk(cairn_allocator *self, cairn_block_visitor *visit,
                                     void *context) {
    return cairn_walk(self->parent, visit, context);
}
