#include "spy.h"

static cairn_allocator *pass(cairn_allocator *self) {
    if (((spy *)self)->on_call) ((spy *)self)->on_call();
    return self->parent;
}

static cairn_allocator *pass_request(cairn_allocator *self, size_t size) {
    if (size == 0) ((spy *)self)->asked_for_nothing = true;
    return pass(self);
}

static void show_release(cairn_allocator *self, const char *block, size_t new_size) {
    if (!block || !((spy *)self)->on_release) return;
    const size_t size = cairn_usable_size(self->parent, block);
    const size_t kept = new_size <= size ? new_size : 0;
    ((spy *)self)->on_release(block + kept, size - kept);
}

static void *spy_alloc(cairn_allocator *self, size_t size) {
    return cairn_alloc(pass_request(self, size), size);
}

static void *spy_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    return cairn_alloc_aligned(pass_request(self, size), alignment, size);
}

static void *spy_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    return cairn_alloc_zeroed(pass_request(self, count * size), count, size);
}

static void *spy_resize(cairn_allocator *self, void *block, size_t size) {
    show_release(self, block, size);
    return cairn_resize(pass(self), block, size);
}

static void spy_free(cairn_allocator *self, void *block) {
    show_release(self, block, 0);
    cairn_free(pass(self), block);
}

static size_t spy_usable_size(cairn_allocator *self, const void *block) {
    return cairn_usable_size(pass(self), block);
}

static cairn_status spy_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    return cairn_walk(pass(self), visit, context);
}

cairn_allocator *spy_init(spy *self, cairn_allocator *parent) {
    static const cairn_allocator_calls calls = {spy_alloc,  spy_alloc_aligned, spy_alloc_zeroed,
                                                spy_resize, spy_free,          spy_usable_size,
                                                spy_walk};
    *self = (spy){.allocator = {&calls, parent, "spy"}};
    return &self->allocator;
}
