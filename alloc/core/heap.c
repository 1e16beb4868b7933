// Making a heap in memory that the program provides.
#include "layout.h"

cairn_status cairn_heap_init(cairn_heap **heap, void *memory, size_t size) {
    const cairn_status status = vet_memory(memory, size);
    *heap = NULL;
    if (status != CAIRN_OK) return status;
    heap_storage *const storage = control_address(memory);
    const size_t reserved = control_size(sizeof *storage, size);
    __builtin_memset(storage, 0, reserved);
    heap_open(&storage->heap, memory, size, reserved, cairn_port_lock());
    *heap = &storage->heap;
    return CAIRN_OK;
}
