// The quick paths of allocate and free, inlined into each interface so that none costs a call. They
// fit the five registers that need no saving, and leave the rest to a jump.
#ifndef CAIRN_CORE_ENTRY_H
#define CAIRN_CORE_ENTRY_H

#include "cache.h"
#include "core.h"

STEP block *exact_fit(cairn_heap *heap, span_t span) {
    return LIKELY(span < BIN_EXACT) ? heap->home.index.heads[span - BIN_FIRST] : NULL;
}

STEP void take_exact_fit(cairn_heap *heap, block *b, span_t span) {
    block_clear_after_free(block_plus(b, span));
    mark_used(heap, b, span);
    free_index *index = &heap->home.index;
    SETTLE(index);
    index_pop_exact(index, b);
}

// Frees a small block that follows no free space, unless free space follows it.
STEP bool free_isolated(free_index *index, block *b, span_t span) {
    const header_t following = block_plus(b, span)->header;
    if (UNLIKELY(header_is_free(following))) return false;
    block_plus(b, span)->header = following | AFTER_FREE;
    SETTLE(span);
    index_insert_exact(index, b, span);
    return true;
}

// `calls` is an adapter's count, which shares the lock; or a constant null, which costs nothing.
INLINE void count_call(size_t *calls) {
    if (!calls) return;
    ++*calls;
}

INLINE void *entry_alloc(cairn_heap *heap, size_t size, size_t *calls) {
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    count_call(calls);
    if (!SHORTCUTS) goto other;
    if (!DEFERRING) {
        if (UNLIKELY(!cairn_port_held_quickly(lock) || size > REQUEST_MAX)) goto other;
        span_t span = span_for(size);
        SETTLE(span);
        block *const b = exact_fit(heap, span);
        if (!b) return cairn_core_search(span, heap, lock);
        take_exact_fit(heap, b, span);
        unlock(lock);
        return block_payload(b);
    }
    slot_t slot = 0;
    if (LIKELY(slot_for_size(size, cairn_port_held_quickly(lock), &slot))) {
        cached *c = *cache_list(heap, slot);
        if (UNLIKELY(!c)) return cairn_core_alloc_small(slot_span(slot), heap, lock);
        cache_take(heap, c, slot);
        unlock(lock);
        return c;
    }
other:
    return cairn_core_alloc_other(size, heap, lock, quick_caller());
}

INLINE void entry_free(cairn_heap *heap, void *payload, size_t *calls) {
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    count_call(calls);
    if (SHORTCUTS && LIKELY(cairn_port_held_quickly(lock) && heap_window_holds(heap, payload))) {
        header_t header = payload_header(payload);
        if (LIKELY(header_is_plain_below(header, DEFERRING ? SPAN_SMALL : BIN_EXACT))) {
            uint32_t ledger = heap->ledger;
            if (DEFERRING && LIKELY(!(ledger & LEDGER_FULL))) {
                cache_put(heap, payload, header, ledger);
                unlock(lock);
                return;
            }
            span_t span = header_free_span(header);
            SETTLE(span);
            heap->ledger = ledger + header_make(span, 0);
            heap_stir(heap);
            SETTLE(span);
            ledger_ease_strain(heap);
            block *b = block_of(payload);
            free_index *index = &heap->home.index;
            SETTLE(b);
            SETTLE(index);
            if ((!DEFERRING || LIKELY(span < BIN_EXACT)) && LIKELY(free_isolated(index, b, span)))
                unlock(lock);
            else
                merge_freed(b, index, lock);
            return;
        }
        if (LIKELY(header_is_used(header))) {
            span_t span = header_span(header);
            SETTLE(span);
            ledger_credit(heap, span);
            heap_stir(heap);
            SETTLE(heap);
            merge_freed(block_of(payload), &heap->home.index, lock);
            return;
        }
    }
    const void *const caller = quick_caller();
    if (DEFERRING && heap->banks)
        heap->banks->free(payload, heap, lock, caller);
    else
        cairn_core_free_checked(payload, heap, lock, caller);
}

INLINE void *entry_resize(cairn_heap *heap, void *payload, size_t size) {
    return cairn_core_resize(payload, size, heap, quick_caller());
}

INLINE void *entry_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size) {
    return cairn_core_serve(heap, &(request){0}, size, alignment, CALLER);
}

INLINE void *entry_alloc_zeroed(cairn_heap *heap, size_t count, size_t size) {
    size = saturated_product(count, size);
    SETTLE(size);
    PINNED(lock_t, lock) = cairn_port_lock();
    SETTLE(lock);
    slot_t slot = 0;
    if (DEFERRING && LIKELY(slot_for_size(size, cairn_port_held_quickly(lock), &slot))) {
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
