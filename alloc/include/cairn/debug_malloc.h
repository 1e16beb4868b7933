// The debugging heap that CAIRN_DEBUG puts behind malloc(), new and the RTOS adapters. Every call
// is safe in interrupt handlers.
#ifndef CAIRN_DEBUG_MALLOC_H
#define CAIRN_DEBUG_MALLOC_H

#include <cairn/debug.h>

#ifdef __cplusplus
extern "C" {
#endif

// The debugging heap over the system heap. The first use takes its tables from there, about a
// twentieth of a 64 KiB heap. Null while there is no room for them.
cairn_debug *cairn_debug_system(void);

// The C library's calls on that heap, blaming `site`.
void *cairn_debug_system_alloc(cairn_site site, size_t size);
void *cairn_debug_system_alloc_aligned(cairn_site site, size_t alignment, size_t size);
void *cairn_debug_system_alloc_zeroed(cairn_site site, size_t count, size_t size);
void *cairn_debug_system_resize(cairn_site site, void *block, size_t size);
void cairn_debug_system_free(cairn_site site, void *block);
size_t cairn_debug_system_usable_size(cairn_site site, const void *block);

#ifdef __cplusplus
}
#endif

// These record their file and line under CAIRN_DEBUG, and are the plain calls without it.
#if defined(CAIRN_DEBUG) && CAIRN_DEBUG
#define CAIRN_MALLOC(size) cairn_debug_system_alloc(CAIRN_HERE, size)
#define CAIRN_CALLOC(count, size) cairn_debug_system_alloc_zeroed(CAIRN_HERE, count, size)
#define CAIRN_REALLOC(block, size) cairn_debug_system_resize(CAIRN_HERE, block, size)
#define CAIRN_FREE(block) cairn_debug_system_free(CAIRN_HERE, block)
#else
#include <stdlib.h>
#define CAIRN_MALLOC(size) malloc(size)
#define CAIRN_CALLOC(count, size) calloc(count, size)
#define CAIRN_REALLOC(block, size) realloc(block, size)
#define CAIRN_FREE(block) free(block)
#endif

#endif
