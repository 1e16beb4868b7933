// FreeRTOS's calls that allocate and free. An option that is off costs nothing.
#ifndef CAIRN_FREERTOS_ALLOCATION_H
#define CAIRN_FREERTOS_ALLOCATION_H

#include "../replacement.h"
#include "canary.h"
#include "counts.h"

// Zero if `payload` is not a live block, and the fault handler returned.
INLINE size_t usable_size(const void *payload) {
    return route_usable_size(cairn_system_heap(), payload);
}

// The trace macros get the sizes of whole blocks.
INLINE void trace_malloc(void *payload) {
    const size_t size = payload ? usable_size(payload) + CAIRN_BLOCK_OVERHEAD : 0;
    hold_tasks();
    traceMALLOC(payload, size);
    release_tasks();
    (void)size;
}

INLINE void trace_free(void *payload, size_t usable) {
    const size_t size = usable + CAIRN_BLOCK_OVERHEAD;
    hold_tasks();
    traceFREE(payload, size);
    release_tasks();
    (void)payload, (void)size;
}

// Counts the request as a success, which is cheapest before the outcome is known.
INLINE void *take_block(size_t size) {
    if (__builtin_add_overflow(size, CANARY_SIZE, &size)) size = SIZE_MAX;
    // The debugging heap does not round sizes, and the canary must be aligned.
    if (ROUTED_TO_DEBUG && CANARY_SIZE != 0 && size < SIZE_MAX - sizeof(canary_t))
        size += (0 - size) % sizeof(canary_t);
    if (portBYTE_ALIGNMENT <= CAIRN_ALIGNMENT)
        return cairn_direct_alloc_counted(size, &allocation_count);
    adjust_allocation_count(1);
    return cairn_direct_alloc_aligned(portBYTE_ALIGNMENT, size);
}

RARE static void *report_null(void) {
    if (TRACING_MALLOC) trace_malloc(NULL);
    if (configUSE_MALLOC_FAILED_HOOK) vApplicationMallocFailedHook();
    return NULL;
}

RARE static void *report_refusal(void) {
    adjust_allocation_count(-1);
    return report_null();
}

INLINE void *port_malloc(size_t size) {
    if (UNLIKELY(!size)) return report_null();
    void *const payload = take_block(size);
    if (UNLIKELY(!payload)) return report_refusal();
    if (configENABLE_HEAP_PROTECTOR) canary_set(payload, usable_size(payload));
    if (TRACING_MALLOC) trace_malloc(payload);
    return payload;
}

REPLACEMENT void *pvPortMalloc(size_t size) { return port_malloc(size); }

// Under CAIRN_DEBUG it has its own copy, so that blocks are credited to its caller.
void *pvPortCalloc(size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) return NULL;
    void *const payload = ROUTED_TO_DEBUG ? port_malloc(bytes) : pvPortMalloc(bytes);
    return payload ? __builtin_memset(payload, 0, bytes) : NULL;
}

// What the options ask for before a block goes back. False if it must stay.
INLINE bool prepare_free(void *payload) {
    if (!CANARY_SIZE && !configHEAP_CLEAR_MEMORY_ON_FREE && !TRACING_FREE) return true;
    const size_t usable = usable_size(payload);
    if (!usable) return false;
    const bool intact = !configENABLE_HEAP_PROTECTOR || canary_is_intact(payload, usable);
    configASSERT(intact);
    if (!intact) return false;
    if (configHEAP_CLEAR_MEMORY_ON_FREE) __builtin_memset(payload, 0, usable);
    if (TRACING_FREE) trace_free(payload, usable);
    return true;
}

REPLACEMENT void vPortFree(void *payload) {
    if (LIKELY(payload) && prepare_free(payload)) cairn_direct_free_counted(payload, &free_count);
}

void vPortInitialiseBlocks(void) {}

#endif
