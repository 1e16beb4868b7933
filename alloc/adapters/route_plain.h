// Part of route.h: straight to the core.
#ifndef CAIRN_ADAPTERS_ROUTE_PLAIN_H
#define CAIRN_ADAPTERS_ROUTE_PLAIN_H

#include <cairn/system.h>

#define ROUTED_TO_DEBUG 0

// For a function between an adapter's entry point and these calls.
#define ROUTED static inline

// These take a heap.
#define route_alloc cairn_heap_alloc
#define route_alloc_aligned cairn_heap_alloc_aligned
#define route_resize cairn_heap_resize
#define route_free cairn_heap_free
#define route_usable_size cairn_heap_usable_size

// The system heap, with all freed memory back in it: for statistics and trimming.
#define route_settled_heap cairn_system_heap

// For an adapter built on the C library's calls.
#define route_c_malloc malloc
#define route_c_memalign memalign
#define route_c_free free

#endif
