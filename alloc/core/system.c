// The system heap. It starts as zeros, so its first request misses and ends up opening it.
#include "core.h"
#include <cairn/system.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker script's names
extern char __heap_start[] __attribute__((weak)), __heap_end[] __attribute__((weak));

cairn_heap cairn_core_system;

static cairn_status open_once(cairn_heap *heap, void *memory, size_t size) {
    cairn_status status = cairn_core_vet(memory, size);
    const lock_t lock = cairn_port_lock();
    if (heap_is_open(heap)) status = CAIRN_ERROR_IN_USE;
    if (status == CAIRN_OK) cairn_core_heap_open(heap, memory, size, 0);
    cairn_port_unlock(lock);
    return status;
}

// Takes the heap as a parameter, so that a program with only heaps of its own links no system heap.
RARE bool cairn_core_system_open(cairn_heap *heap) {
    open_once(heap, __heap_start, (uintptr_t)__heap_end - (uintptr_t)__heap_start);
    if (heap_is_open(heap)) return true;
    cairn_core_fault(CAIRN_FAULT_NO_HEAP, __heap_start, cairn_port_lock(), NULL);
    return false;
}

cairn_status cairn_system_init(void *memory, size_t size) {
    if (!cairn_core_may_lock(CALLER)) return CAIRN_ERROR_UNPRIVILEGED;
    return open_once(&cairn_core_system, memory, size);
}

cairn_heap *cairn_system_heap(void) {
    cairn_heap *const heap = &cairn_core_system;
    if (!heap_is_open(heap) && cairn_core_may_lock(CALLER)) cairn_core_system_open(heap);
    return heap;
}
