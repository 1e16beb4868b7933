// Several banks of RAM in one heap.
//
// A plain request reuses a recently freed block of its size if there is one. Otherwise it tries the
// heap's first region, then the others in the order in which they were added, leaving out those
// that have neither CAIRN_REGION_DMA nor CAIRN_REGION_SPILL. Committed memory anywhere comes before
// decommitted pages, and any region before merging all the small blocks that were put off. Free
// and resize find a block's region themselves. Each region adds a constant to the time bounds.
#ifndef CAIRN_REGION_H
#define CAIRN_REGION_H

#include <cairn/heap.h>

#ifdef __cplusplus
extern "C" {
#endif

// Attributes, to be combined with |.
#define CAIRN_REGION_DMA 0x01u // DMA can reach it
#define CAIRN_REGION_FAST 0x02u
#define CAIRN_REGION_EXTERNAL 0x04u
#define CAIRN_REGION_RETAINED 0x08u
#define CAIRN_REGION_USER_0 0x10u // three for the program's own meanings
#define CAIRN_REGION_USER_1 0x20u
#define CAIRN_REGION_USER_2 0x40u
// Not an attribute that requests can ask for: lets plain requests use a region that DMA cannot
// reach.
#define CAIRN_REGION_SPILL 0x80u

// Adds `memory`, of any alignment, at any time. The region's control data lies inside it.
// Fails, with the memory untouched, as cairn_heap_init does, as CAIRN_ERROR_OVERLAP, and as
// CAIRN_ERROR_NO_REGION for a system heap that has no first region.
cairn_status cairn_region_add(cairn_heap *heap, void *memory, size_t size, unsigned attributes);

// Describes the heap's first region, which starts as CAIRN_REGION_DMA and always serves plain
// requests. Call it before making requests with attributes.
void cairn_region_set_first_attributes(cairn_heap *heap, unsigned attributes);

// As cairn_heap_alloc_aligned, from the first region that has room and all of `attributes`; with
// none, it is a plain request. Every resize of the block keeps it in such a region.
void *cairn_region_alloc(cairn_heap *heap, unsigned attributes, size_t alignment, size_t size);

// As cairn_heap_alloc, but tries the region that holds `address` first, whatever its attributes.
void *cairn_region_alloc_near(cairn_heap *heap, const void *address, size_t size);

// The figures mean what they do in cairn_stats.
typedef struct cairn_region_stats {
    void *memory; // as it was given
    size_t size;
    unsigned attributes;
    size_t used;
    size_t free;
    size_t consumed;
    size_t largest;
} cairn_region_stats;

// Describes region number `index`, counting from zero in the order of adding. False past the last.
bool cairn_region_get_stats(cairn_heap *heap, size_t index, cairn_region_stats *stats);

#ifdef __cplusplus
}
#endif
#endif
