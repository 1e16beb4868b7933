// A pool: blocks of one size, from the program's memory or from chunks of a parent.
//
// Allocating, resizing, freeing and asking a size take constant time and are safe in interrupts. A
// pool with a parent calls it, unlocked, when no block is free, so there the parent must be safe
// too. A walk is safe as well, and shows each block as it was when it was reached.
// It refuses sizes above its block size, and alignments above CAIRN_ALIGNMENT.
// A foreign, interior or misaligned pointer is a fault, and so is a freed one until that block is
// handed out again. Writing to a freed block does the pool no harm. The check reads the word before
// any pointer between the lowest and highest chunks, so one into a gap between banks is a bus
// fault.
#ifndef CAIRN_POOL_H
#define CAIRN_POOL_H

#include <cairn/allocator.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// What one block takes: a 4-byte header, and padding to a multiple of 8.
#define CAIRN_POOL_STRIDE(block_size) (((block_size) + 11u) / 8u * 8u)

// The bytes, at any alignment, in which cairn_pool_init_static finds exactly `count` blocks.
#define CAIRN_POOL_MEMORY(block_size, count) (CAIRN_POOL_STRIDE(block_size) * (count) + 11u)

// Only `allocator` is public.
typedef struct cairn_pool {
    cairn_allocator allocator;
    char *first_free;
    uintptr_t lowest; // block
    size_t reach;     // from there past the highest block, in units of 8 bytes
    struct cairn_pool_chunk *chunks;
    size_t stride;
    size_t chunk_blocks;
} cairn_pool;

// Makes a pool that grows by `chunk_blocks` blocks at a time, and keeps its chunks until it is
// destroyed. Returns &pool->allocator, or null if `chunk_blocks` is zero or a size overflows.
cairn_allocator *cairn_pool_init(cairn_pool *pool, cairn_allocator *parent, size_t block_size,
                                 size_t chunk_blocks);

// Makes a pool that never grows, in `memory`, in a time proportional to the number of blocks.
// Returns &pool->allocator, or null if the memory is null, wraps or cannot hold one block.
cairn_allocator *cairn_pool_init_static(cairn_pool *pool, size_t block_size, void *memory,
                                        size_t size);

// cairn_alloc and cairn_free, without the indirect call.
void *cairn_pool_alloc(cairn_pool *pool);
void cairn_pool_free(cairn_pool *pool, void *block);

// Frees every block and gives the chunks back to the parent, while nothing else uses the pool. One
// with a parent may be used again; a static one is left empty.
void cairn_pool_destroy(cairn_pool *pool);

#ifdef __cplusplus
}
#endif
#endif
