// The counts of calls in HeapStats_t, which the heap itself does not keep. Programs find leaks by
// their difference, so they change only under the heap's lock.
#ifndef CAIRN_FREERTOS_COUNTS_H
#define CAIRN_FREERTOS_COUNTS_H

#include "kernel.h"

PRIVILEGED_DATA static size_t allocation_count;
PRIVILEGED_DATA static size_t free_count;

INLINE void adjust_allocation_count(int change) {
    const uint32_t saved = cairn_port_lock();
    allocation_count += (size_t)change;
    cairn_port_unlock(saved);
}

#endif
