#include "owner.h"
#include "on_heap.h"

bool is_cairns(const void *block) { return heap_holds(block, 1); }
