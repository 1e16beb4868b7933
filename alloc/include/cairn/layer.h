// For writing an allocator: calls made out of its other calls, or passed to its parent, that fit
// straight into a cairn_allocator_calls. Each is safe in interrupts if the calls that it makes are.
#ifndef CAIRN_LAYER_H
#define CAIRN_LAYER_H

#include <cairn/allocator.h>
#include <cairn/fault.h>

#ifdef __cplusplus
extern "C" {
#endif

// Allocates, then clears.
void *cairn_layer_alloc_zeroed(cairn_allocator *self, size_t count, size_t size);

// Keeps a block that is large enough; otherwise allocates, copies and frees. Takes a usable size of
// zero for misuse that has been reported.
void *cairn_layer_resize(cairn_allocator *self, void *block, size_t size);

// For a layer that hands out its parent's blocks unchanged.
size_t cairn_layer_parent_size(cairn_allocator *self, const void *block);
cairn_status cairn_layer_parent_walk(cairn_allocator *self, cairn_block_visitor *visit,
                                     void *context);

// Reports misuse as the core does. Returns if the program's fault handler does. Call it unlocked.
void cairn_layer_fault(cairn_fault_kind kind, const void *pointer, const void *caller);

// What to ask a parent for, so that a usable size of zero can only mean null or reported misuse.
static inline size_t cairn_layer_nonzero(size_t size) { return size == 0 ? 1 : size; }

static inline bool cairn_layer_is_alignment(size_t alignment) {
    return alignment != 0 && (alignment & (alignment - 1)) == 0;
}

#ifdef __cplusplus
}
#endif
#endif
