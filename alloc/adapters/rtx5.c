// CMSIS-RTX5's variable-size memory, in place of the weak functions in its rtx_memory.c. The common
// pool is the system heap; a pool set aside for stacks, queues or memory pools is a heap of its
// own. The kernel makes these calls one at a time.
#include "given_memory.h"
#include "replacement.h"
#include "route.h"
#include "rtx_evr.h"
#include "rtx_os.h"

ANCHOR(cairn_rtx5_anchor);

// The kernel declares these in a private header.
uint32_t osRtxMemoryInit(void *pool, uint32_t size);
void *osRtxMemoryAlloc(void *pool, uint32_t size, uint32_t type);
uint32_t osRtxMemoryFree(void *pool, void *block);

extern char __heap_start[] __attribute__((weak)), __heap_end[] __attribute__((weak));

enum { BLOCK_TYPE_MAX = 3 };

// The start of a pool that is set aside.
typedef struct __attribute__((may_alias)) pool_head {
    cairn_heap *heap;
} pool_head;

// A thread that ends itself frees its stack, to which the kernel then still writes. Meanwhile an
// interrupt could allocate that memory, so it waits here for a later call.
static struct {
    cairn_heap *heap;
    void *block;
    size_t size;
} last_stack;

static bool holds_thread_stack(const void *block, size_t size) {
    uintptr_t stack = 0;
    __asm__ volatile("mrs %0, psp" : "=r"(stack));
    return stack - (uintptr_t)block < size;
}

static void release_last_stack(void) {
    if (!last_stack.block || holds_thread_stack(last_stack.block, last_stack.size)) return;
    route_free(last_stack.heap, last_stack.block);
    last_stack.block = NULL;
}

static bool is_common(const void *pool) { return pool == osRtxConfig.mem.common_addr; }

static cairn_heap *heap_of(const void *pool) {
    return is_common(pool) ? cairn_system_heap() : ((const pool_head *)pool)->heap;
}

// The linker's heap comes first, as it would had a constructor used it already.
static bool open_common(void *pool, uint32_t size) {
    if ((uintptr_t)__heap_end - (uintptr_t)__heap_start >= CAIRN_REGION_MIN) cairn_system_heap();
    // A token pool leaves the kernel to whatever memory the system heap has otherwise.
    return size < CAIRN_REGION_MIN || give_to_system_heap(pool, size) == CAIRN_OK;
}

static bool open_own(pool_head *head, uint32_t size) {
    return size > sizeof *head &&
           cairn_heap_init(&head->heap, head + 1, size - sizeof *head) == CAIRN_OK;
}

ROUTED bool take_back(cairn_heap *heap, void *block) {
    const size_t size = route_usable_size(heap, block);
    if (!size) return false;
    if (holds_thread_stack(block, size)) {
        last_stack.heap = heap;
        last_stack.block = block;
        last_stack.size = size;
    } else {
        route_free(heap, block);
    }
    return true;
}

uint32_t osRtxMemoryInit(void *pool, uint32_t size) {
    const bool valid = pool && ((uintptr_t)pool | size) % CAIRN_ALIGNMENT == 0;
    const bool opened = valid && (is_common(pool) ? open_common(pool, size) : open_own(pool, size));
    EvrRtxMemoryInit(pool, size, opened);
    return opened;
}

void *osRtxMemoryAlloc(void *pool, uint32_t size, uint32_t type) {
    release_last_stack();
    const bool valid = pool && size && type <= BLOCK_TYPE_MAX;
    void *const block = valid ? route_alloc(heap_of(pool), size) : NULL;
    EvrRtxMemoryAlloc(pool, size, type, block);
    return block;
}

uint32_t osRtxMemoryFree(void *pool, void *block) {
    release_last_stack();
    const bool freed = pool && take_back(heap_of(pool), block);
    EvrRtxMemoryFree(pool, block, freed);
    return freed;
}
