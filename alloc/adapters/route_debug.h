// Part of route.h: the system heap's calls go to the debugging heap. route_plain.h has the names.
#ifndef CAIRN_ADAPTERS_ROUTE_DEBUG_H
#define CAIRN_ADAPTERS_ROUTE_DEBUG_H

#include <cairn/debug_malloc.h>
#include <cairn/system.h>

#define ROUTED_TO_DEBUG 1

// Becomes part of its caller at every optimisation level, and so sees that one's return address.
#define ROUTED static inline __attribute__((always_inline, unused))

ROUTED void *route_c_malloc(size_t size) { return cairn_debug_system_alloc(CAIRN_CALLER, size); }

ROUTED void *route_c_memalign(size_t alignment, size_t size) {
    return cairn_debug_system_alloc_aligned(CAIRN_CALLER, alignment, size);
}

ROUTED void route_c_free(void *payload) { cairn_debug_system_free(CAIRN_CALLER, payload); }

ROUTED void *route_alloc(cairn_heap *heap, size_t size) {
    return heap == cairn_system_heap() ? route_c_malloc(size) : cairn_heap_alloc(heap, size);
}

ROUTED void *route_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size) {
    return heap == cairn_system_heap() ? route_c_memalign(alignment, size)
                                       : cairn_heap_alloc_aligned(heap, alignment, size);
}

ROUTED void *route_resize(cairn_heap *heap, void *payload, size_t size) {
    return heap == cairn_system_heap() ? cairn_debug_system_resize(CAIRN_CALLER, payload, size)
                                       : cairn_heap_resize(heap, payload, size);
}

ROUTED void route_free(cairn_heap *heap, void *payload) {
    if (heap == cairn_system_heap())
        route_c_free(payload);
    else
        cairn_heap_free(heap, payload);
}

ROUTED size_t route_usable_size(cairn_heap *heap, const void *payload) {
    return heap == cairn_system_heap() ? cairn_debug_system_usable_size(CAIRN_CALLER, payload)
                                       : cairn_heap_usable_size(heap, payload);
}

// Programs look for leaks by comparing free bytes, which the quarantine would upset.
ROUTED cairn_heap *route_settled_heap(void) {
    cairn_debug *const debug = cairn_debug_system();
    if (debug) cairn_debug_flush(debug);
    return cairn_system_heap();
}

#endif
