// The quick paths of allocate and free, inlined into each interface so that none costs a call. They
// fit the five registers that need no saving, and leave the rest to a jump.
#ifndef CAIRN_CORE_ENTRY_H
#define CAIRN_CORE_ENTRY_H

#include "cache.h"
#include "core.h"

INLINE void *entry_alloc(cairn_heap *heap, size_t size) {
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    const uint32_t held = cairn_port_held_quickly(lock);
    SETTLE(lock);
    if (!DEFERRING && LIKELY(held && size <= REQUEST_MAX))
        return cairn_core_search(span_for(size), heap, lock);
    slot_t slot;
    if (!DEFERRING || UNLIKELY(!slot_for_size(size, held, &slot)))
        return cairn_core_alloc_other(size, heap, lock, quick_caller());
    cached *c = *cache_list(heap, slot);
    if (UNLIKELY(!c)) return cairn_core_alloc_small(slot_span(slot), heap, lock);
    cache_take(heap, c, slot);
    unlock(lock);
    return c;
}

INLINE void entry_free(cairn_heap *heap, void *payload) {
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    const uint32_t held = cairn_port_held_quickly(lock);
    SETTLE(lock);
    if (LIKELY(held && heap_window_holds(heap, payload))) {
        header_t header = payload_header(payload);
        if (LIKELY(cache_suits(header))) {
            uint32_t ledger = heap->ledger;
            if (LIKELY(!(ledger & LEDGER_FULL))) {
                cache_put(heap, payload, header, ledger);
                unlock(lock);
                return;
            }
            SETTLE(header);
            heap->ledger = ledger + header - LEDGER_ONE_CACHED;
            IN_ORDER();
            ledger_ease_strain(heap);
        } else if (LIKELY(header_is_used(header))) {
            span_t span = header_span(header);
            SETTLE(span);
            ledger_credit(heap, span);
        } else {
            goto other;
        }
        heap_stir(heap);
        SETTLE(payload);
        SETTLE(heap);
        cairn_core_merge(block_of(payload), &heap->home.index, lock);
        return;
    }
other:
    cairn_core_free_other(payload, heap, lock, quick_caller());
}

INLINE void *entry_resize(cairn_heap *heap, void *payload, size_t size) {
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    const uint32_t held = cairn_port_held_quickly(lock);
    SETTLE(lock);
    if (LIKELY(size - 1 < CAIRN_REGION_MAX / 2 && held && heap_window_holds(heap, payload) &&
               header_is_used(payload_header(payload))))
        return cairn_core_resize(payload, heap, lock, span_for(size));
    unlock(lock);
    return cairn_core_resize_other(payload, size, heap, quick_caller());
}

INLINE void *entry_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size) {
    return cairn_core_serve(heap, &(request){0}, size, alignment, CALLER);
}

INLINE void *entry_alloc_zeroed(cairn_heap *heap, size_t count, size_t size) {
    size = saturated_product(count, size);
    SETTLE(size);
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    const uint32_t held = cairn_port_held_quickly(lock);
    SETTLE(lock);
    slot_t slot;
    if (DEFERRING && LIKELY(slot_for_size(size, held, &slot))) {
        cached *c = *cache_list(heap, slot);
        if (LIKELY(c)) {
            cache_take(heap, c, slot);
            unlock(lock);
            return cairn_core_zero(c);
        }
        size = span_usable(slot_span(slot));
    }
    return cairn_core_alloc_zeroed(size, heap, lock, quick_caller());
}

#endif
