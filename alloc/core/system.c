// The system heap. It starts as zeros, so its first request misses and ends up opening it.
#include "layout.h"
#include <cairn/direct.h>
#include <cairn/system.h>

extern char __heap_start[] __attribute__((weak)), __heap_end[] __attribute__((weak));

heap_storage cairn_core_system;

RARE static cairn_status open_once(void *memory, size_t size, cairn_heap *heap,
                                   const void *caller) {
    cairn_status status = vet_memory(memory, size);
    const lock_t lock = cairn_port_lock();
    if (!lock_holds(lock, caller)) return CAIRN_ERROR_UNPRIVILEGED;
    if (heap_is_open(heap)) status = CAIRN_ERROR_IN_USE;
    if (status == CAIRN_OK)
        heap_open(heap, memory, size, 0, lock);
    else
        unlock(lock);
    return status;
}

// Takes the heap as a parameter, so that a program with only heaps of its own links no system heap.
RARE void cairn_core_system_open(cairn_heap *heap) {
    if (cairn_on_first_use) cairn_on_first_use();
    open_once(__heap_start, (uintptr_t)__heap_end - (uintptr_t)__heap_start, heap, NULL);
    if (!heap_is_open(heap)) cairn_core_fault(CAIRN_FAULT_NO_HEAP, NULL, cairn_port_lock(), NULL);
}

BLAMING cairn_status cairn_system_init(void *memory, size_t size) {
    return open_once(memory, size, system_heap(), CALLER);
}

BLAMING cairn_heap *cairn_system_heap(void) {
    cairn_heap *const heap = system_heap();
    if (!heap_is_open(heap) && cairn_core_may_lock(CALLER)) cairn_core_system_open(heap);
    return heap;
}
