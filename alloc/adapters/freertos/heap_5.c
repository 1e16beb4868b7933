// In place of FreeRTOS's heap_5.c: the system heap is the regions that the program defines, or else
// the linker's.
#include "../given_memory.h"
#include "allocation.h"
#include "statistics.h"

ANCHOR(cairn_freertos_heap_5_anchor);

void vPortDefineHeapRegions(const HeapRegion_t *const regions) {
    configASSERT(regions->xSizeInBytes != 0);
    for (const HeapRegion_t *next = regions; next->xSizeInBytes != 0; next++) {
        const cairn_status status = give_to_system_heap(next->pucStartAddress, next->xSizeInBytes);
        configASSERT(status == CAIRN_OK);
        (void)status;
    }
}
