// A chunk is a link, then blocks, each after a header word. A free block's header links to the next
// free block. A live one's holds a seal, which is odd, unlike a link, and true only of that address
// in that pool.
#include "masking.h"
#include <cairn/pool.h>

typedef struct cairn_pool_chunk {
    struct cairn_pool_chunk *older;
} chunk;

typedef uintptr_t __attribute__((may_alias)) header;

// Keeps rare work from costing the quick paths registers.
#define APART __attribute__((noinline))
#define QUICK static inline __attribute__((always_inline))

_Static_assert(sizeof(chunk) + sizeof(header) == CAIRN_ALIGNMENT, "blocks are aligned");

static header *header_of(const void *block) { return (header *)block - 1; }
static char *first_block(const chunk *holder) { return (char *)(holder + 1) + sizeof(header); }
static size_t usable_size(const cairn_pool *pool) { return pool->stride - sizeof(header); }
static size_t chunk_span(const cairn_pool *pool) { return pool->chunk_blocks * pool->stride; }

static uintptr_t seal_for(const cairn_pool *pool, const void *block) {
    return ~((uintptr_t)pool ^ (uintptr_t)block);
}

// The rotation sends a misaligned pointer out of reach, so one comparison guards the header's load.
QUICK bool is_live(const cairn_pool *pool, const void *block) {
    const uintptr_t offset = (uintptr_t)block - pool->lowest;
    return (offset >> 3 | offset << 29) < pool->reach && *header_of(block) == seal_for(pool, block);
}

QUICK void *pop(cairn_pool *pool) {
    char *const block = pool->first_free;
    pool->first_free = (char *)*header_of(block);
    *header_of(block) = seal_for(pool, block);
    return block;
}

QUICK void push(cairn_pool *pool, char *block) {
    *header_of(block) = (uintptr_t)pool->first_free;
    pool->first_free = block;
}

// Links a chunk's blocks to one another, and returns the last. Needs no lock.
static char *link_blocks(const cairn_pool *pool, chunk *fresh) {
    char *block = first_block(fresh);
    for (size_t i = 1; i < pool->chunk_blocks; i++, block += pool->stride)
        *header_of(block) = (uintptr_t)(block + pool->stride);
    return block;
}

static void adopt(cairn_pool *pool, chunk *fresh, char *last) {
    uintptr_t lowest = (uintptr_t)first_block(fresh), highest = (uintptr_t)last;
    if (pool->chunks) {
        const uintptr_t old_highest = pool->lowest + (pool->reach - 1) * CAIRN_ALIGNMENT;
        if (pool->lowest < lowest) lowest = pool->lowest;
        if (old_highest > highest) highest = old_highest;
    }
    pool->lowest = lowest;
    pool->reach = (highest - lowest) / CAIRN_ALIGNMENT + 1;
    fresh->older = pool->chunks;
    pool->chunks = fresh;
    *header_of(last) = (uintptr_t)pool->first_free;
    pool->first_free = first_block(fresh);
}

static void *grow_and_pop(cairn_pool *pool) {
    cairn_allocator *const parent = pool->allocator.parent;
    chunk *const fresh = parent ? cairn_alloc(parent, sizeof(chunk) + chunk_span(pool)) : NULL;
    char *const last = fresh ? link_blocks(pool, fresh) : NULL;

    const uint32_t saved = cairn_port_lock();
    if (fresh) adopt(pool, fresh, last);
    // Even if the parent refused, an interrupt may have freed a block or grown the pool meanwhile.
    void *const block = pool->first_free ? pop(pool) : NULL;
    cairn_port_unlock(saved);
    return block;
}

// Entered locked.
APART static void *alloc_slowly(cairn_pool *pool, uint32_t saved, const void *caller) {
    if (!masking_holds(saved, NULL, caller)) return NULL;
    cairn_port_unlock(saved);
    return grow_and_pop(pool);
}

QUICK void *take(cairn_pool *pool) {
    const uint32_t saved = cairn_port_lock();
    if (__builtin_expect(!cairn_port_held(saved) || !pool->first_free, 0))
        return alloc_slowly(pool, saved, __builtin_return_address(0));
    void *const block = pop(pool);
    cairn_port_unlock(saved);
    return block;
}

static cairn_fault_kind misuse_of(const cairn_pool *pool, const chunk *chunks, const void *block) {
    if ((uintptr_t)block % CAIRN_ALIGNMENT != 0) return CAIRN_FAULT_MISALIGNED;
    for (const chunk *holder = chunks; holder; holder = holder->older) {
        const size_t offset = (uintptr_t)block - (uintptr_t)first_block(holder);
        if (offset < chunk_span(pool) && offset % pool->stride == 0) return CAIRN_FAULT_NOT_LIVE;
    }
    return CAIRN_FAULT_FOREIGN;
}

// Entered locked, with a block that the caller may not use. Chunks are only ever added in front, so
// the search needs no lock.
APART static void reject(cairn_pool *pool, const void *block, uint32_t saved, const void *caller) {
    if (block && !masking_holds(saved, block, caller)) return;
    const chunk *const chunks = pool->chunks;
    cairn_port_unlock(saved);
    if (block) cairn_layer_fault(misuse_of(pool, chunks, block), block, caller);
}

// True, and still locked, for a live block. False for null, and after reporting misuse.
QUICK bool lock_live(cairn_pool *pool, const void *block, uint32_t *saved) {
    *saved = cairn_port_lock();
    if (__builtin_expect(cairn_port_held(*saved) && is_live(pool, block), 1)) return true;
    reject(pool, block, *saved, __builtin_return_address(0));
    return false;
}

QUICK void give(cairn_pool *pool, void *block) {
    uint32_t saved;
    if (!lock_live(pool, block, &saved)) return;
    push(pool, block);
    cairn_port_unlock(saved);
}

APART void *cairn_pool_alloc(cairn_pool *pool) { return take(pool); }
APART void cairn_pool_free(cairn_pool *pool, void *block) { give(pool, block); }

static void *pool_alloc(cairn_allocator *self, size_t size) {
    cairn_pool *const pool = (cairn_pool *)self;
    return size <= usable_size(pool) ? take(pool) : NULL;
}

static void pool_free(cairn_allocator *self, void *block) { give((cairn_pool *)self, block); }

static void *pool_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    if (!cairn_layer_is_alignment(alignment) || alignment > CAIRN_ALIGNMENT) return NULL;
    return pool_alloc(self, size);
}

static size_t pool_usable_size(cairn_allocator *self, const void *block) {
    cairn_pool *const pool = (cairn_pool *)self;
    uint32_t saved;
    if (!lock_live(pool, block, &saved)) return 0;
    cairn_port_unlock(saved);
    return usable_size(pool);
}

static cairn_status pool_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    const cairn_pool *const pool = (cairn_pool *)self;
    uint32_t saved;
    if (!masking_begin(&saved, NULL, __builtin_return_address(0))) return CAIRN_ERROR_UNPRIVILEGED;
    const chunk *holder = pool->chunks;
    cairn_port_unlock(saved);

    for (; holder; holder = holder->older) {
        for (size_t i = 0; i < pool->chunk_blocks; i++) {
            char *const block = first_block(holder) + i * pool->stride;
            const bool used = *(volatile header *)header_of(block) == seal_for(pool, block);
            const cairn_block_info info = {block, usable_size(pool),
                                           used ? CAIRN_BLOCK_USED : CAIRN_BLOCK_FREE};
            if (!visit(context, &info)) return CAIRN_OK;
        }
    }
    return CAIRN_OK;
}

static const cairn_allocator_calls pool_calls = {
    .alloc = pool_alloc,
    .alloc_aligned = pool_alloc_aligned,
    .alloc_zeroed = cairn_layer_alloc_zeroed,
    .resize = cairn_layer_resize,
    .free = pool_free,
    .usable_size = pool_usable_size,
    .walk = pool_walk,
};

// Zero if it overflows.
static size_t stride_for(size_t block_size) {
    const size_t stride = CAIRN_POOL_STRIDE(block_size);
    return stride > block_size ? stride : 0;
}

cairn_allocator *cairn_pool_init(cairn_pool *pool, cairn_allocator *parent, size_t block_size,
                                 size_t chunk_blocks) {
    const size_t stride = stride_for(block_size);
    size_t span; // a multiple of 8, so adding the link cannot overflow
    if (__builtin_mul_overflow(stride, chunk_blocks, &span) || span == 0) return NULL;
    *pool = (cairn_pool){
        .allocator = {&pool_calls, parent, "pool"}, .stride = stride, .chunk_blocks = chunk_blocks};
    return &pool->allocator;
}

cairn_allocator *cairn_pool_init_static(cairn_pool *pool, size_t block_size, void *memory,
                                        size_t size) {
    const size_t stride = stride_for(block_size);
    const size_t padding = (0 - (uintptr_t)memory) % CAIRN_ALIGNMENT;
    const size_t overhead = padding + sizeof(chunk);
    if (!memory || size > UINTPTR_MAX - (uintptr_t)memory) return NULL;
    if (stride == 0 || size < overhead) return NULL;
    if (!cairn_pool_init(pool, NULL, block_size, (size - overhead) / stride)) return NULL;

    chunk *const only = (void *)((char *)memory + padding);
    adopt(pool, only, link_blocks(pool, only));
    return &pool->allocator;
}

void cairn_pool_destroy(cairn_pool *pool) {
    while (pool->chunks) {
        chunk *const spent = pool->chunks;
        pool->chunks = spent->older;
        if (pool->allocator.parent) cairn_free(pool->allocator.parent, spent);
    }
    pool->first_free = NULL;
    pool->reach = 0;
}
