// The calls as the kernel makes them.
#ifndef STAND_IN_RTX_MEMORY_H
#define STAND_IN_RTX_MEMORY_H

#include <stdint.h>

uint32_t osRtxMemoryInit(void *pool, uint32_t size);
void *osRtxMemoryAlloc(void *pool, uint32_t size, uint32_t type);
uint32_t osRtxMemoryFree(void *pool, void *block);

#endif
