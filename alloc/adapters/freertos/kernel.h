// FreeRTOS's headers, and what its configuration means here. Like the other headers in this folder
// it is a part of heap_4.c or heap_5.c, since FREERTOS_HEAP names a single source file.
#ifndef CAIRN_FREERTOS_KERNEL_H
#define CAIRN_FREERTOS_KERNEL_H

// The heap is part of the kernel, so its calls skip the MPU wrappers.
#define MPU_WRAPPERS_INCLUDED_FROM_API_FILE
#include "FreeRTOS.h"
#include "task.h"
#undef MPU_WRAPPERS_INCLUDED_FROM_API_FILE

#include "../route.h"
#include <cairn/direct.h>
#include <cairn/system.h>

#if configSUPPORT_DYNAMIC_ALLOCATION == 0
#error "With configSUPPORT_DYNAMIC_ALLOCATION 0 FreeRTOS has no heap: link only cairn::malloc"
#endif

// Older kernels lack these options.
#ifndef configHEAP_CLEAR_MEMORY_ON_FREE
#define configHEAP_CLEAR_MEMORY_ON_FREE 0
#endif
#ifndef configENABLE_HEAP_PROTECTOR
#define configENABLE_HEAP_PROTECTOR 0
#endif

void vApplicationMallocFailedHook(void);
void vApplicationGetRandomHeapCanary(portPOINTER_SIZE_TYPE *canary);

// FreeRTOS.h defines unused trace macros as nothing, so only their expansion tells.
#define TEXT_OF(...) #__VA_ARGS__
#define EXPANDS_TO_CODE(...) (sizeof TEXT_OF(__VA_ARGS__) > 1)
#define TRACING_MALLOC EXPANDS_TO_CODE(traceMALLOC(block, size))
#define TRACING_FREE EXPANDS_TO_CODE(traceFREE(block, size))

// Keeps other tasks out, as heap_4's lock does. A handler has no need to, and may not.
INLINE void hold_tasks(void) {
    if (!cairn_port_in_handler()) vTaskSuspendAll();
}

INLINE void release_tasks(void) {
    if (!cairn_port_in_handler()) (void)xTaskResumeAll();
}

#endif
