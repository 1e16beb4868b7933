// For adapters, such as the one behind malloc(): the system heap's calls, inlined, so that an
// adapter is as quick as the heap itself. They behave as their namesakes in <cairn/heap.h>, and
// report faults against the caller of the function that they are written in.
//
// C only. This header brings the core's private names with it, and needs the library's definitions
// and include path, so keep it to small files.
#ifndef CAIRN_DIRECT_H
#define CAIRN_DIRECT_H

#include "../../core/entry.h"

// If the program defines this, it is called after each refusal by any heap, with the caller's
// interrupt mask. It is how errno gets set at no cost to requests that succeed.
void cairn_on_refusal(cairn_heap *heap) __attribute__((weak));

// If the program defines this, it is called, unlocked, when the system heap is used before it has
// memory. It may call cairn_system_init.
void cairn_on_first_use(void) __attribute__((weak));

INLINE bool cairn_direct_is_system(const cairn_heap *heap) { return heap == system_heap(); }

#if defined(CAIRN_DEBUG) && CAIRN_DEBUG
#include "../../debug/direct.h"
#else

INLINE void *cairn_direct_alloc(size_t size) { return entry_alloc(system_heap(), size, NULL); }

INLINE void *cairn_direct_alloc_zeroed(size_t count, size_t size) {
    return entry_alloc_zeroed(system_heap(), count, size);
}

INLINE void *cairn_direct_alloc_aligned(size_t alignment, size_t size) {
    return entry_alloc_aligned(system_heap(), alignment, size);
}

INLINE void *cairn_direct_resize(void *payload, size_t size) {
    return entry_resize(system_heap(), payload, size);
}

INLINE void cairn_direct_free(void *payload) { entry_free(system_heap(), payload, NULL); }

// These also add one to `*calls` under the heap's lock, whatever the outcome.
INLINE void *cairn_direct_alloc_counted(size_t size, size_t *calls) {
    return entry_alloc(system_heap(), size, calls);
}

INLINE void cairn_direct_free_counted(void *payload, size_t *calls) {
    entry_free(system_heap(), payload, calls);
}

#endif
#endif
