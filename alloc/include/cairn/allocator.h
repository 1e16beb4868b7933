// One interface for every heap: the core, the layers that stack on it, and the program's own.
//
// Each allocator's header says how long its calls take, whether they are safe in interrupt
// handlers, and which requests it always refuses. <cairn/layer.h> helps to write one.
// Sizes are in bytes. A block goes back to the allocator that it came from, not to that one's
// parent. An allocator must stay at one address, and its parent must outlive it.
#ifndef CAIRN_ALLOCATOR_H
#define CAIRN_ALLOCATOR_H

#include <cairn/inspect.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cairn_allocator cairn_allocator;

// Each gets its arguments unchecked, and keeps the whole contract of its namesake below. Only
// `walk` may be null.
typedef struct cairn_allocator_calls {
    void *(*alloc)(cairn_allocator *self, size_t size);
    void *(*alloc_aligned)(cairn_allocator *self, size_t alignment, size_t size);
    void *(*alloc_zeroed)(cairn_allocator *self, size_t count, size_t size);
    void *(*resize)(cairn_allocator *self, void *block, size_t size);
    void (*free)(cairn_allocator *self, void *block);
    size_t (*usable_size)(cairn_allocator *self, const void *block);
    cairn_status (*walk)(cairn_allocator *self, cairn_block_visitor *visit, void *context);
} cairn_allocator_calls;

// The first member of every allocator's own structure.
struct cairn_allocator {
    const cairn_allocator_calls *calls;
    cairn_allocator *parent; // where its memory comes from; null at the bottom of a stack
    const char *name;        // for dumps; the program may replace it
};

// Inlined even without optimisation, so that an allocator sees its real caller's return address.
#define CAIRN_DISPATCH static inline __attribute__((always_inline))

// Returns a block of at least `size` bytes at a multiple of CAIRN_ALIGNMENT, or null. Size zero
// gives a distinct block.
CAIRN_DISPATCH void *cairn_alloc(cairn_allocator *allocator, size_t size) {
    return allocator->calls->alloc(allocator, size);
}

// As cairn_alloc, also at a multiple of `alignment`. Null if that is not a power of two.
CAIRN_DISPATCH void *cairn_alloc_aligned(cairn_allocator *allocator, size_t alignment,
                                         size_t size) {
    return allocator->calls->alloc_aligned(allocator, alignment, size);
}

// As cairn_alloc, for `count` * `size` bytes set to zero. Null if the product overflows.
CAIRN_DISPATCH void *cairn_alloc_zeroed(cairn_allocator *allocator, size_t count, size_t size) {
    return allocator->calls->alloc_zeroed(allocator, count, size);
}

// Makes `block` at least `size` bytes long, keeping its contents up to the smaller of `size` and
// its usable size, and returns its address. Up to its usable size it never moves or fails. A block
// that moves is aligned only to CAIRN_ALIGNMENT. On failure it returns null and the block is as it
// was. A null block allocates. Size zero frees a block and returns null.
CAIRN_DISPATCH void *cairn_resize(cairn_allocator *allocator, void *block, size_t size) {
    return allocator->calls->resize(allocator, block, size);
}

// Gives a block back. Null is ignored.
CAIRN_DISPATCH void cairn_free(cairn_allocator *allocator, void *block) {
    (allocator->calls->free)(allocator, block);
}

// How many bytes of `block` the caller may use: at least what was asked for, and the same until the
// block is resized. Zero for null, and after reporting misuse.
CAIRN_DISPATCH size_t cairn_usable_size(cairn_allocator *allocator, const void *block) {
    return allocator->calls->usable_size(allocator, block);
}

// Visits each live block as CAIRN_BLOCK_USED, with its usable size, and may visit free space. A
// layer that hands out its parent's blocks unchanged visits all of the parent's. The visitor must
// not use the allocator. Fails as cairn_heap_walk does, or as CAIRN_ERROR_UNSUPPORTED.
CAIRN_DISPATCH cairn_status cairn_walk(cairn_allocator *allocator, cairn_block_visitor *visit,
                                       void *context) {
    if (!allocator->calls->walk) return CAIRN_ERROR_UNSUPPORTED;
    return allocator->calls->walk(allocator, visit, context);
}

// A core heap as an allocator, with all the guarantees of <cairn/heap.h>: safe in interrupts.
typedef struct cairn_heap_allocator {
    cairn_allocator allocator;
    cairn_heap *heap;
} cairn_heap_allocator;

// Returns &self->allocator.
cairn_allocator *cairn_heap_allocator_init(cairn_heap_allocator *self, cairn_heap *heap);

// The same for cairn_system_heap(). Counts as a use of it. Never null.
cairn_allocator *cairn_system_allocator(void);

// The core heap that `allocator` stands for, or null if it is of any other kind.
cairn_heap *cairn_allocator_heap(const cairn_allocator *allocator);

#ifdef __cplusplus
}
#endif
#endif
