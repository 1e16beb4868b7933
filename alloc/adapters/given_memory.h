// Memory that a kernel hands to its heap.
#ifndef CAIRN_ADAPTERS_GIVEN_MEMORY_H
#define CAIRN_ADAPTERS_GIVEN_MEMORY_H

#include <cairn/region.h>
#include <cairn/system.h>

// Makes it the system heap's first region, or a further one if the heap has memory already.
static inline cairn_status give_to_system_heap(void *memory, size_t size) {
    const cairn_status status = cairn_system_init(memory, size);
    if (status != CAIRN_ERROR_IN_USE) return status;
    return cairn_region_add(cairn_system_heap(), memory, size, CAIRN_REGION_SPILL);
}

#endif
