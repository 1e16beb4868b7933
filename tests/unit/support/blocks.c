#include "blocks.h"

#include "bytes.h"
#include "test.h"

#include <cairn/inspect.h>

void *must_alloc(cairn_heap *heap, size_t size) {
    void *block = cairn_heap_alloc(heap, size);
    EXPECT(block);
    return block;
}

void *alloc_filled(cairn_heap *heap, size_t size, unsigned tag) {
    void *block = must_alloc(heap, size);
    pattern_fill(block, size, tag);
    return block;
}

void alloc_row(cairn_heap *heap, void **blocks, size_t count, size_t size) {
    for (size_t i = 0; i < count; i++) {
        blocks[i] = must_alloc(heap, size);
        if (i > 0) EXPECT_EQ(blocks[i], (uint8_t *)blocks[i - 1] + whole_size(heap, blocks[i - 1]));
    }
}

void *exhaust(cairn_heap *heap) {
    void *chain = NULL;
    for (size_t size; (size = cairn_heap_stats(heap).largest) != 0;) {
        void **link = must_alloc(heap, size);
        *link = chain;
        chain = link;
    }
    return chain;
}

void free_chain(cairn_heap *heap, void *chain) {
    while (chain) {
        void *next = *(void **)chain;
        cairn_heap_free(heap, chain);
        chain = next;
    }
}

void free_shuffled(cairn_heap *heap, void **blocks, size_t count, rng *random) {
    for (; count > 0; count--) {
        size_t chosen = rng_below(random, count);
        cairn_heap_free(heap, blocks[chosen]);
        blocks[chosen] = blocks[count - 1];
    }
}

size_t whole_size(cairn_heap *heap, const void *block) {
    return cairn_heap_usable_size(heap, block) + CAIRN_BLOCK_OVERHEAD;
}

void settle(cairn_heap *heap) { (void)cairn_heap_stats(heap); }
