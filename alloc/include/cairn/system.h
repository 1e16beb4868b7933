// The system heap: the one behind malloc().
//
// On first use it takes the memory between the linker symbols __heap_start and __heap_end. If those
// are missing or unusable, and cairn_system_init was not called, that use is a CAIRN_FAULT_NO_HEAP.
#ifndef CAIRN_SYSTEM_H
#define CAIRN_SYSTEM_H

#include <cairn/heap.h>

#ifdef __cplusplus
extern "C" {
#endif

// Gives the system heap `memory` in place of the linker's. Its control data is static, so nearly
// all of the memory serves blocks. Fails as cairn_heap_init does, and as CAIRN_ERROR_IN_USE once
// the system heap has memory.
cairn_status cairn_system_init(void *memory, size_t size);

// The system heap, for any call that takes a heap. Counts as a use. Never null.
cairn_heap *cairn_system_heap(void);

#ifdef __cplusplus
}
#endif
#endif
