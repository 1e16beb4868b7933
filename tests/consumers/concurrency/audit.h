// Looking at the system heap and at the contents of blocks.
#ifndef AUDIT_H
#define AUDIT_H

#include "require.h"
#include <cairn/inspect.h>
#include <cairn/system.h>
#include <stdint.h>

// Checks the heap first.
static inline cairn_stats audit(void) {
    REQUIRE(cairn_heap_check(cairn_system_heap()).status == CAIRN_OK);
    return cairn_heap_stats(cairn_system_heap());
}

static inline bool is_filled(const void *block, size_t size, uint8_t byte) {
    for (size_t i = 0; i < size; i++)
        if (((const volatile uint8_t *)block)[i] != byte) return false;
    return true;
}

static inline bool lies_in(const void *block, const void *memory, size_t size) {
    return (uintptr_t)block - (uintptr_t)memory < size;
}

#endif
