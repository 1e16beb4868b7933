// configENABLE_HEAP_PROTECTOR: a secret word at the end of each block, which an overrun destroys
// before it reaches the heap's own data.
#ifndef CAIRN_FREERTOS_CANARY_H
#define CAIRN_FREERTOS_CANARY_H

#include "kernel.h"

typedef portPOINTER_SIZE_TYPE canary_t;

#define CANARY_SIZE (configENABLE_HEAP_PROTECTOR ? sizeof(canary_t) : 0)

// Of two first callers that race, both must end up with the same value.
INLINE canary_t canary_secret(void) {
    PRIVILEGED_DATA static volatile canary_t secret;
    if (secret) return secret;
    canary_t drawn = 0;
    vApplicationGetRandomHeapCanary(&drawn);
    const uint32_t saved = cairn_port_lock();
    if (!secret) secret = drawn | 1; // zero means not drawn yet
    cairn_port_unlock(saved);
    return secret;
}

INLINE canary_t *canary_place(void *payload, size_t usable) {
    return (canary_t *)((uintptr_t)payload + usable) - 1;
}

// Differs from block to block, so that copying one block over another does not restore it.
INLINE canary_t canary_value(const void *payload) { return canary_secret() ^ (uintptr_t)payload; }

INLINE void canary_set(void *payload, size_t usable) {
    *canary_place(payload, usable) = canary_value(payload);
}

INLINE bool canary_is_intact(void *payload, size_t usable) {
    return *canary_place(payload, usable) == canary_value(payload);
}

#endif
