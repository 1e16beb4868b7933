// The first instructions of allocate and free, inlined into each interface so that none costs a
// call.
#ifndef CAIRN_CORE_ENTRY_H
#define CAIRN_CORE_ENTRY_H

#include "core.h"

enum { SIZE_TINY = 4 }; // up to here, rounding alone gives less than SPAN_MIN

INLINE void *hand_out(cairn_heap *heap, block *b, uint32_t amount, lock_t lock) {
    ledger_debit(heap, amount);
    cairn_port_unlock(lock);
    return block_payload(b);
}

INLINE void *alloc_from_class(cairn_heap *heap, uint32_t size_class, order_t order, lock_t lock) {
    block *const b = heap->cache[size_class];
    if (UNLIKELY(!b)) return cairn_core_alloc_small(order, heap, lock);
    heap->cache[size_class] = b->next;
    block_set_state(b, STATE_USED);
    return hand_out(heap, b, size_class * SPAN_UNIT + SPAN_MIN + LEDGER_ONE_CACHED, lock);
}

INLINE void *entry_alloc(cairn_heap *heap, size_t size, const void *caller) {
    const lock_t lock = cairn_port_lock();
    if (!DEFERRING) {
        if (LIKELY(cairn_port_held() && size <= REQUEST_MAX))
            return cairn_core_search(size, heap, lock);
        return cairn_core_alloc_other(size, heap, lock, caller);
    }
    // One comparison turns away tiny sizes, large sizes, and any size if the lock does not hold.
    const size_t above_tiny = size - (SIZE_TINY + 1);
    if (UNLIKELY(above_tiny >= cairn_port_held() * CACHE_CLASSES * CAIRN_ALIGNMENT))
        return cairn_core_alloc_other(size, heap, lock, caller);
    return alloc_from_class(heap, above_tiny / CAIRN_ALIGNMENT, size, lock);
}

// Caches `b` if it is small, in plain use and not after free space, and the cache has room. The
// first three are one comparison, as any other state or flag leaves high bits after the rotation.
INLINE bool cache_accepts(cairn_heap *heap, block *b, header_t header) {
    const uint32_t units = rotate_right(header - STATE_USED, STATE_BITS);
    if (!DEFERRING || UNLIKELY(units > SPAN_SMALL / SPAN_UNIT)) return false;
    const uint32_t ledger = heap->ledger;
    if (UNLIKELY(ledger & LEDGER_FULL)) return false;
    heap->ledger = ledger + header;
    block **const list = &heap->cache[units - SPAN_MIN / SPAN_UNIT];
    b->next = *list;
    *list = b;
    block_set_state(b, STATE_CACHED);
    heap_stir(heap);
    return true;
}

INLINE void entry_free(cairn_heap *heap, void *payload, const void *caller) {
    const lock_t lock = cairn_port_lock();
    if (LIKELY(cairn_port_held() && heap_window_holds(heap, payload))) {
        block *const b = block_of(payload);
        const header_t header = b->header;
        if (cache_accepts(heap, b, header)) {
            cairn_port_unlock(lock);
            return;
        }
        if (LIKELY(header_is_used(header))) {
            heap->ledger += header_span(header);
            heap_stir(heap);
            cairn_core_merge(b, &heap->home, lock, header);
            return;
        }
    }
    cairn_core_free_other(payload, heap, lock, caller);
}

// An overflowing product becomes a size that is refused.
INLINE size_t size_product(size_t count, size_t size) {
    if (LIKELY((count | size) >> 16 == 0)) return count * size; // spares Cortex-M0 a long multiply
    size_t product;
    return __builtin_mul_overflow(count, size, &product) ? SIZE_MAX : product;
}

INLINE void *entry_alloc_zeroed(cairn_heap *heap, size_t count, size_t size, const void *caller) {
    const size_t total = size_product(count, size);
    void *const payload = entry_alloc(heap, total, caller);
    return payload ? cairn_core_zero(payload, total) : NULL;
}

#endif
