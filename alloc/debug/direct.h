// Part of <cairn/direct.h> under CAIRN_DEBUG: its calls, on the debugging heap.
#ifndef CAIRN_DEBUG_DIRECT_H
#define CAIRN_DEBUG_DIRECT_H

#include <cairn/debug_malloc.h>

INLINE void *cairn_direct_alloc(size_t size) {
    return cairn_debug_system_alloc(CAIRN_CALLER, size);
}

INLINE void *cairn_direct_alloc_zeroed(size_t count, size_t size) {
    return cairn_debug_system_alloc_zeroed(CAIRN_CALLER, count, size);
}

INLINE void *cairn_direct_alloc_aligned(size_t alignment, size_t size) {
    return cairn_debug_system_alloc_aligned(CAIRN_CALLER, alignment, size);
}

INLINE void *cairn_direct_resize(void *payload, size_t size) {
    return cairn_debug_system_resize(CAIRN_CALLER, payload, size);
}

INLINE void cairn_direct_free(void *payload) { cairn_debug_system_free(CAIRN_CALLER, payload); }

INLINE void count_debug_call(size_t *calls) {
    const uint32_t saved = cairn_port_lock();
    ++*calls;
    cairn_port_unlock(saved);
}

INLINE void *cairn_direct_alloc_counted(size_t size, size_t *calls) {
    count_debug_call(calls);
    return cairn_direct_alloc(size);
}

INLINE void cairn_direct_free_counted(void *payload, size_t *calls) {
    count_debug_call(calls);
    cairn_direct_free(payload);
}

#endif
