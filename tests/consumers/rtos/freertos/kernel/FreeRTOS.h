// A stand-in for FreeRTOS: the names that a heap uses, and a record of what it did with them.
#ifndef STAND_IN_FREERTOS_H
#define STAND_IN_FREERTOS_H

#include <stddef.h>
#include <stdint.h>

#ifndef configSUPPORT_DYNAMIC_ALLOCATION
#define configSUPPORT_DYNAMIC_ALLOCATION 1
#endif
#ifndef configTOTAL_HEAP_SIZE
#define configTOTAL_HEAP_SIZE ((size_t)7000)
#endif
#ifndef portBYTE_ALIGNMENT
#define portBYTE_ALIGNMENT 8
#endif
#define configUSE_MALLOC_FAILED_HOOK 1
#define portPOINTER_SIZE_TYPE uint32_t
#define PRIVILEGED_DATA

typedef struct kernel_record {
    unsigned suspended; // the scheduler's depth
    unsigned failed_assertions;
    unsigned failure_hooks;
} kernel_record;
extern volatile kernel_record kernel;

#define configASSERT(condition) (void)(kernel.failed_assertions += !(condition))

#ifdef TRACED
void trace(char event, void *block, size_t size);
#define traceMALLOC(block, size) trace('m', block, size)
#define traceFREE(block, size) trace('f', block, size)
#else
#define traceMALLOC(block, size)
#define traceFREE(block, size)
#endif

typedef struct {
    uint8_t *pucStartAddress;
    size_t xSizeInBytes;
} HeapRegion_t;

typedef struct {
    size_t xAvailableHeapSpaceInBytes, xSizeOfLargestFreeBlockInBytes,
        xSizeOfSmallestFreeBlockInBytes, xNumberOfFreeBlocks, xMinimumEverFreeBytesRemaining,
        xNumberOfSuccessfulAllocations, xNumberOfSuccessfulFrees;
} HeapStats_t;

void *pvPortMalloc(size_t size);
void *pvPortCalloc(size_t count, size_t size);
void vPortFree(void *payload);
void vPortInitialiseBlocks(void);
void vPortDefineHeapRegions(const HeapRegion_t *regions);
void vPortGetHeapStats(HeapStats_t *figures);
void vPortHeapResetState(void);
size_t xPortGetFreeHeapSize(void);
size_t xPortGetMinimumEverFreeHeapSize(void);
void xPortResetHeapMinimumEverFreeHeapSize(void);

#endif
