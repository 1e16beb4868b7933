// The extra banks of RAM that the board's memory map names (linker/boards/).
#ifndef KERNEL_BANKS_H
#define KERNEL_BANKS_H

#include <cairn/region.h>

typedef struct ram_bank {
    void *memory;
    size_t size;
    unsigned attributes; // CAIRN_REGION_*
} ram_bank;

// linker/sections.ld builds this table, and ends it with a size of zero.
extern const ram_bank __banks[];

// Adds each of them to `heap` as a region. Stops at the first refusal.
cairn_status banks_add(cairn_heap *heap);

#endif
