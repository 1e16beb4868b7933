#ifndef KERNEL_APP_PAGE_MAP_H
#define KERNEL_APP_PAGE_MAP_H

#include <cairn/heap.h>

// Says what the marks mean.
void page_map_explain(void);

// Draws the part of `heap` that lies in the main RAM bank. Nothing may use the heap meanwhile.
void page_map_draw(cairn_heap *heap);

#endif
