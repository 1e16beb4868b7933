// Apart from heap_allocator.c, so that a program with only heaps of its own links no system heap.
#include "heap_allocator.h"
#include <cairn/system.h>

cairn_allocator *cairn_system_allocator(void) {
    static cairn_heap_allocator adapter = {{&cairn_heap_allocator_calls, NULL, "system"}, NULL};
    adapter.heap = cairn_system_heap(); // every caller stores the same word, so it needs no lock
    return &adapter.allocator;
}
