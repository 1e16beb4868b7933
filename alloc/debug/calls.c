// The debugging heap as a cairn_allocator.
#include "internal.h"

BLAMES_CALLER static void *debug_alloc(cairn_allocator *self, size_t size) {
    return cairn_debug_alloc((cairn_debug *)self, CAIRN_CALLER, cairn_layer_nonzero(size));
}

BLAMES_CALLER static void *debug_alloc_aligned(cairn_allocator *self, size_t alignment,
                                               size_t size) {
    return cairn_debug_alloc_aligned((cairn_debug *)self, CAIRN_CALLER, alignment,
                                     cairn_layer_nonzero(size));
}

BLAMES_CALLER static void *debug_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    if (!count || !size) count = size = 1;
    return cairn_debug_alloc_zeroed((cairn_debug *)self, CAIRN_CALLER, count, size);
}

BLAMES_CALLER static void *debug_resize(cairn_allocator *self, void *block, size_t size) {
    return cairn_debug_resize((cairn_debug *)self, CAIRN_CALLER, block,
                              block ? size : cairn_layer_nonzero(size));
}

BLAMES_CALLER static void debug_free(cairn_allocator *self, void *block) {
    cairn_debug_free((cairn_debug *)self, CAIRN_CALLER, block);
}

BLAMES_CALLER static size_t debug_usable_size(cairn_allocator *self, const void *block) {
    return cairn_debug_usable_size((cairn_debug *)self, CAIRN_CALLER, block);
}

typedef struct walker {
    cairn_block_visitor *visit;
    void *context;
    cairn_status status;
} walker;

static bool pass_on(void *context, cairn_debug_report *finding, uint32_t serial) {
    (void)serial;
    walker *const w = context;
    if (finding->kind == CAIRN_BUG_HEADER) {
        w->status = CAIRN_ERROR_CORRUPT;
        return false;
    }
    const cairn_block_info info = {finding->block.address, finding->block.size, CAIRN_BLOCK_USED};
    return finding->block.is_freed || w->visit(w->context, &info);
}

BLAMES_CALLER static cairn_status debug_walk(cairn_allocator *self, cairn_block_visitor *visit,
                                             void *context) {
    walker w = {visit, context, CAIRN_OK};
    const bool allowed = cairn_debug_survey((cairn_debug *)self, CAIRN_CALLER, pass_on, &w);
    return allowed ? w.status : CAIRN_ERROR_UNPRIVILEGED;
}

const cairn_allocator_calls cairn_debug_calls = {
    .alloc = debug_alloc,
    .alloc_aligned = debug_alloc_aligned,
    .alloc_zeroed = debug_alloc_zeroed,
    .resize = debug_resize,
    .free = debug_free,
    .usable_size = debug_usable_size,
    .walk = debug_walk,
};
