// The C library's allocation symbols, on the system heap. They are all in this one object, so that
// no use of any of them can bring in the library's own allocator.
#include "replacement.h"
#include "route.h"
#include <cairn/direct.h>
#include <cairn/inspect.h>
#include <cairn/pages.h>
#include <cairn/system.h>
#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ANCHOR(cairn_malloc_anchor);

enum { VALLOC_PAGE = 4096 }; // newlib's

void cairn_on_refusal(cairn_heap *heap) {
    if (cairn_direct_is_system(heap)) errno = ENOMEM;
}

REPLACEMENT void *malloc(size_t size) { return cairn_direct_alloc(size); }
REPLACEMENT void *calloc(size_t count, size_t size) {
    return cairn_direct_alloc_zeroed(count, size);
}
REPLACEMENT void *realloc(void *pointer, size_t size) { return cairn_direct_resize(pointer, size); }
REPLACEMENT void free(void *pointer) { cairn_direct_free(pointer); }
REPLACEMENT void cfree(void *pointer) { cairn_direct_free(pointer); }

INLINE void *aligned_or_einval(size_t alignment, size_t size) {
    if (is_power_of_two(alignment)) return cairn_direct_alloc_aligned(alignment, size);
    errno = EINVAL;
    return NULL;
}

static size_t whole_pages(size_t size) {
    return size > SIZE_MAX - VALLOC_PAGE ? SIZE_MAX
                                         : (size + VALLOC_PAGE - 1) & -(size_t)VALLOC_PAGE;
}

REPLACEMENT void *memalign(size_t alignment, size_t size) {
    return aligned_or_einval(alignment, size);
}
REPLACEMENT void *aligned_alloc(size_t alignment, size_t size) {
    return aligned_or_einval(alignment, size);
}
REPLACEMENT void *valloc(size_t size) { return cairn_direct_alloc_aligned(VALLOC_PAGE, size); }
REPLACEMENT void *pvalloc(size_t size) {
    return cairn_direct_alloc_aligned(VALLOC_PAGE, whole_pages(size));
}

REPLACEMENT int posix_memalign(void **result, size_t alignment, size_t size) {
    if (!is_power_of_two(alignment) || alignment < sizeof(void *)) return EINVAL;
    const int error = errno;
    void *const pointer = cairn_direct_alloc_aligned(alignment, size);
    errno = error;
    if (!pointer) return ENOMEM;
    *result = pointer;
    return 0;
}

REPLACEMENT size_t malloc_usable_size(void *pointer) {
    return route_usable_size(cairn_system_heap(), pointer);
}

static bool count_free_block(void *count, const cairn_block_info *info) {
    if (info->state == CAIRN_BLOCK_FREE || info->state == CAIRN_BLOCK_DECOMMITTED)
        ++*(size_t *)count;
    return true;
}

// The count of free blocks takes a walk, so it is partial if an interrupt changes the heap.
REPLACEMENT struct mallinfo mallinfo(void) {
    const cairn_stats stats = cairn_heap_stats(route_settled_heap());
    size_t free_blocks = 0;
    cairn_heap_walk(cairn_system_heap(), count_free_block, &free_blocks);
    return (struct mallinfo){.arena = stats.used + stats.free,
                             .ordblks = free_blocks,
                             .usmblks = stats.used_peak,
                             .uordblks = stats.used,
                             .fordblks = stats.free};
}

REPLACEMENT int malloc_trim(size_t pad) {
    (void)pad;
    return cairn_pages_trim(route_settled_heap()) != 0;
}

// None of the options applies, and zero says so.
REPLACEMENT int mallopt(int option, int value) {
    (void)option, (void)value;
    return 0;
}

#ifdef __PICOLIBC__
static void print(const char *text) { fputs(text, stderr); }
#else
#include <reent.h>

// Naming newlib's stderr would keep its streams in every program.
static void print(const char *text) { _write_r(_REENT, 2, text, strlen(text)); }
#endif

static void print_figure(const char *label, size_t figure) {
    char column[] = " =           \n";
    char *digit = column + sizeof column - sizeof "\n";
    do *--digit = (char)('0' + figure % 10);
    while (figure /= 10);
    print(label);
    print(column);
}

REPLACEMENT void malloc_stats(void) {
    const cairn_stats stats = cairn_heap_stats(route_settled_heap());
    print_figure("heap bytes      ", stats.used + stats.free);
    print_figure("in use bytes    ", stats.used);
    print_figure("max in use bytes", stats.used_peak);
}

REPLACEMENT void mstats(char *title) {
    print("Memory allocation statistics ");
    print(title);
    print("\n");
    malloc_stats();
}

// newlib's own code calls the reentrant forms, which report errors in the context passed to them.
// picolibc has neither.
#ifndef __PICOLIBC__

INLINE void *or_enomem(struct _reent *context, void *pointer) {
    if (UNLIKELY(!pointer)) context->_errno = ENOMEM;
    return pointer;
}

REPLACEMENT void *_malloc_r(struct _reent *context, size_t size) {
    return or_enomem(context, cairn_direct_alloc(size));
}

REPLACEMENT void *_calloc_r(struct _reent *context, size_t count, size_t size) {
    return or_enomem(context, cairn_direct_alloc_zeroed(count, size));
}

REPLACEMENT void *_realloc_r(struct _reent *context, void *pointer, size_t size) {
    void *const resized = cairn_direct_resize(pointer, size);
    return pointer && !size ? NULL : or_enomem(context, resized);
}

REPLACEMENT void *_memalign_r(struct _reent *context, size_t alignment, size_t size) {
    if (is_power_of_two(alignment))
        return or_enomem(context, cairn_direct_alloc_aligned(alignment, size));
    context->_errno = EINVAL;
    return NULL;
}

REPLACEMENT void *_valloc_r(struct _reent *context, size_t size) {
    return or_enomem(context, cairn_direct_alloc_aligned(VALLOC_PAGE, size));
}

REPLACEMENT void *_pvalloc_r(struct _reent *context, size_t size) {
    return or_enomem(context, cairn_direct_alloc_aligned(VALLOC_PAGE, whole_pages(size)));
}

#define UNUSED_CONTEXT struct _reent *context __attribute__((unused))

REPLACEMENT void _free_r(UNUSED_CONTEXT, void *pointer) { cairn_direct_free(pointer); }
REPLACEMENT void _cfree_r(UNUSED_CONTEXT, void *pointer) { cairn_direct_free(pointer); }
REPLACEMENT size_t _malloc_usable_size_r(UNUSED_CONTEXT, void *pointer) {
    return malloc_usable_size(pointer);
}
REPLACEMENT struct mallinfo _mallinfo_r(UNUSED_CONTEXT) { return mallinfo(); }
REPLACEMENT int _malloc_trim_r(UNUSED_CONTEXT, size_t pad) { return malloc_trim(pad); }
REPLACEMENT int _mallopt_r(UNUSED_CONTEXT, int option, int value) { return mallopt(option, value); }
REPLACEMENT void _malloc_stats_r(UNUSED_CONTEXT) { malloc_stats(); }
REPLACEMENT void _mstats_r(UNUSED_CONTEXT, char *title) { mstats(title); }

#endif
