#include "rtx_evr.h"

memory_event last_event;

void EvrRtxMemoryInit(void *pool, uint32_t size, uint32_t result) {
    last_event = (memory_event){.pool = pool, .size = size, .result = result};
}

void EvrRtxMemoryAlloc(void *pool, uint32_t size, uint32_t type, void *block) {
    last_event = (memory_event){.pool = pool, .block = block, .size = size, .type = type};
}

void EvrRtxMemoryFree(void *pool, void *block, uint32_t result) {
    last_event = (memory_event){.pool = pool, .block = block, .result = result};
}
