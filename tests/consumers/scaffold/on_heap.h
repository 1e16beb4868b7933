// Questions that the foreign firmware asks about the system heap.
#ifndef ON_HEAP_H
#define ON_HEAP_H

#include <cairn/inspect.h>
#include <cairn/system.h>

// A block of any other allocator is a fault.
static inline bool heap_holds(const void *block, size_t size) {
    return block && cairn_heap_usable_size(cairn_system_heap(), block) >= size;
}

static inline size_t heap_used(void) { return cairn_heap_stats(cairn_system_heap()).used; }

static inline bool heap_is_sound(void) {
    return cairn_heap_check(cairn_system_heap()).status == CAIRN_OK;
}

#endif
