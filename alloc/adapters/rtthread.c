// RT-Thread's heap calls, on the system heap, for a kernel configured with RT_USING_USERHEAP.
#include "given_memory.h"
#include "replacement.h"
#include "route.h"
#include <cairn/inspect.h>
#include <rtthread.h>
#include <stdint.h>

#if !defined(RT_USING_HEAP) || !defined(RT_USING_USERHEAP)
#error "Cairn needs RT_USING_HEAP and RT_USING_USERHEAP in rtconfig.h"
#endif

ANCHOR(cairn_rtthread_anchor);

_Static_assert(RT_ALIGN_SIZE <= CAIRN_ALIGNMENT, "Cairn's blocks are 8-aligned");

// Releases differ in the types of some parameters, so these follow the kernel's own declarations.
#define IS_DECLARED(function, ...)                                                                 \
    __builtin_types_compatible_p(__typeof__(function), void(__VA_ARGS__))
#define TYPE_IF(condition, then, otherwise)                                                        \
    __typeof__(__builtin_choose_expr(condition, (then)0, (otherwise)0))

typedef TYPE_IF(IS_DECLARED(rt_memory_info, rt_size_t *, rt_size_t *, rt_size_t *), rt_size_t,
                rt_uint32_t) byte_count;

#ifdef RT_USING_HOOK

// Later kernels give a hook the address of the pointer, earlier ones its value.
#define HOOKS_TAKE_ADDRESS IS_DECLARED(rt_free_sethook, void (*)(void **))
typedef TYPE_IF(HOOKS_TAKE_ADDRESS, void **, void *) hook_pointer;
typedef void sized_hook(hook_pointer block, rt_size_t size);

static sized_hook *malloc_hook, *realloc_entry_hook, *realloc_exit_hook;
static void (*free_hook)(hook_pointer block);

void rt_malloc_sethook(sized_hook *hook) { malloc_hook = hook; }
void rt_realloc_set_entry_hook(sized_hook *hook) { realloc_entry_hook = hook; }
void rt_realloc_set_exit_hook(sized_hook *hook) { realloc_exit_hook = hook; }
void rt_free_sethook(void (*hook)(hook_pointer block)) { free_hook = hook; }

#define POINTER_FOR_HOOK(block) (HOOKS_TAKE_ADDRESS ? (void *)&(block) : (block))
#define CALL_HOOK(hook, ...) ((hook) ? (hook)(__VA_ARGS__) : (void)0)

#else
#define CALL_HOOK(...) (void)0
#endif

void rt_system_heap_init(void *begin, void *end) {
    const cairn_status status = give_to_system_heap(begin, (uintptr_t)end - (uintptr_t)begin);
    RT_ASSERT(status == CAIRN_OK);
    (void)status;
}

static void *announce(void *block, rt_size_t size) {
    CALL_HOOK(malloc_hook, POINTER_FOR_HOOK(block), size);
    (void)size;
    return block;
}

ROUTED void *allocate(rt_size_t size) {
    return announce(size ? route_alloc(cairn_system_heap(), size) : NULL, size);
}

void *rt_malloc(rt_size_t size) { return allocate(size); }

void *rt_calloc(rt_size_t count, rt_size_t size) {
    rt_size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
    void *const block = allocate(bytes);
    return block ? __builtin_memset(block, 0, bytes) : NULL;
}

void *rt_realloc(void *block, rt_size_t size) {
    CALL_HOOK(realloc_entry_hook, POINTER_FOR_HOOK(block), size);
    if (block || size) block = route_resize(cairn_system_heap(), block, size);
    CALL_HOOK(realloc_exit_hook, POINTER_FOR_HOOK(block), size);
    return block;
}

void rt_free(void *block) {
    CALL_HOOK(free_hook, POINTER_FOR_HOOK(block));
    if (block) route_free(cairn_system_heap(), block);
}

// Weak, as earlier kernels keep their own pair, built on rt_malloc.
__attribute__((weak)) void *rt_malloc_align(rt_size_t size, rt_size_t alignment) {
    if (alignment < CAIRN_ALIGNMENT) alignment = CAIRN_ALIGNMENT;
    return announce(route_alloc_aligned(cairn_system_heap(), alignment, size), size);
}

__attribute__((weak)) void rt_free_align(void *block) { rt_free(block); }

void rt_memory_info(byte_count *total, byte_count *used, byte_count *used_peak) {
    const cairn_stats stats = cairn_heap_stats(route_settled_heap());
    if (total) *total = stats.used + stats.free;
    if (used) *used = stats.used;
    if (used_peak) *used_peak = stats.used_peak;
}
