// A stand-in for RTX5's event recorder, which keeps the last event.
#ifndef STAND_IN_RTX_EVR_H
#define STAND_IN_RTX_EVR_H

#include <stdint.h>

typedef struct memory_event {
    const void *pool, *block;
    uint32_t size, type, result;
} memory_event;
extern memory_event last_event;

void EvrRtxMemoryInit(void *pool, uint32_t size, uint32_t result);
void EvrRtxMemoryAlloc(void *pool, uint32_t size, uint32_t type, void *block);
void EvrRtxMemoryFree(void *pool, void *block, uint32_t result);

#endif
