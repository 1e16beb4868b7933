#include <cairn/locked.h>

// Returns the parent, which is the caller's until it leaves.
static cairn_allocator *enter(cairn_allocator *self) {
    const cairn_locked *const locked = (cairn_locked *)self;
    locked->acquire(locked->mutex);
    return self->parent;
}

static void leave(cairn_allocator *self) {
    const cairn_locked *const locked = (cairn_locked *)self;
    locked->release(locked->mutex);
}

static void *leave_with(cairn_allocator *self, void *block) {
    leave(self);
    return block;
}

static void *locked_alloc(cairn_allocator *self, size_t size) {
    return leave_with(self, cairn_alloc(enter(self), size));
}

static void *locked_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    return leave_with(self, cairn_alloc_aligned(enter(self), alignment, size));
}

static void *locked_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    return leave_with(self, cairn_alloc_zeroed(enter(self), count, size));
}

static void *locked_resize(cairn_allocator *self, void *block, size_t size) {
    return leave_with(self, cairn_resize(enter(self), block, size));
}

static void locked_free(cairn_allocator *self, void *block) {
    cairn_free(enter(self), block);
    leave(self);
}

static size_t locked_usable_size(cairn_allocator *self, const void *block) {
    const size_t size = cairn_usable_size(enter(self), block);
    leave(self);
    return size;
}

static cairn_status locked_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    const cairn_status status = cairn_walk(enter(self), visit, context);
    leave(self);
    return status;
}

static const cairn_allocator_calls locked_calls = {
    .alloc = locked_alloc,
    .alloc_aligned = locked_alloc_aligned,
    .alloc_zeroed = locked_alloc_zeroed,
    .resize = locked_resize,
    .free = locked_free,
    .usable_size = locked_usable_size,
    .walk = locked_walk,
};

cairn_allocator *cairn_locked_init(cairn_locked *locked, cairn_allocator *parent,
                                   cairn_mutex_call *acquire, cairn_mutex_call *release,
                                   void *mutex) {
    *locked = (cairn_locked){{&locked_calls, parent, "locked"}, acquire, release, mutex};
    return &locked->allocator;
}
