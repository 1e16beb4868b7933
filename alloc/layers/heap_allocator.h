#ifndef CAIRN_LAYERS_HEAP_ALLOCATOR_H
#define CAIRN_LAYERS_HEAP_ALLOCATOR_H

#include <cairn/allocator.h>

extern const cairn_allocator_calls cairn_heap_allocator_calls;

#endif
