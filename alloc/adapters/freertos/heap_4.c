// In place of FreeRTOS's heap_4.c: the system heap is ucHeap, of configTOTAL_HEAP_SIZE bytes.
#include "allocation.h"
#include "statistics.h"

ANCHOR(cairn_freertos_heap_4_anchor);

#if configAPPLICATION_ALLOCATED_HEAP == 1
extern uint8_t ucHeap[configTOTAL_HEAP_SIZE];
#else
PRIVILEGED_DATA static uint8_t ucHeap[configTOTAL_HEAP_SIZE];
#endif

_Static_assert(sizeof ucHeap >= CAIRN_REGION_MIN && sizeof ucHeap <= CAIRN_REGION_MAX,
               "configTOTAL_HEAP_SIZE must be from 1 KiB to 64 MiB");

// The first use may be a constructor's malloc. Of two that race, either may succeed.
void cairn_on_first_use(void) { (void)cairn_system_init(ucHeap, sizeof ucHeap); }
