// Arranging blocks in a heap.
#ifndef BLOCKS_H
#define BLOCKS_H

#include "random.h"

#include <cairn/heap.h>
#include <stdint.h>

// A request that must succeed.
void *must_alloc(cairn_heap *heap, size_t size);

// As must_alloc, filled with the pattern for `tag`.
void *alloc_filled(cairn_heap *heap, size_t size, unsigned tag);

// Allocates `count` blocks of `size` bytes that lie side by side, as they do in a fresh heap.
void alloc_row(cairn_heap *heap, void **blocks, size_t count, size_t size);

// Takes everything that plain requests can get. Returns a chain for free_chain.
void *exhaust(cairn_heap *heap);
void free_chain(cairn_heap *heap, void *chain);

void free_shuffled(cairn_heap *heap, void **blocks, size_t count, rng *random);

// What `block` adds to the bytes used.
size_t whole_size(cairn_heap *heap, const void *block);

// Finishes any merging that was put off.
void settle(cairn_heap *heap);

// The one piece of the block format that tests rely on, to forge and to damage headers.
static inline uint32_t *header_of(void *block) { return (uint32_t *)block - 1; }

#endif
