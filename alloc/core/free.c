// Freeing a block or asking its size, after finding out whether the pointer is live, and where.
#include "entry.h"
#include "release.h"

BLAMING void cairn_heap_free(cairn_heap *heap, void *payload) { entry_free(heap, payload, NULL); }

STEP bool is_readable_header(const region *r, const block *b, lock_t lock) {
    const pager *const p = r->pager;
    return LIKELY(!p) || p->calls->is_readable(r, b, lock);
}

// Returns the region of a live block, still locked; or else unlocks, reports and returns null.
APART region *cairn_core_locate(const void *payload, cairn_heap *heap, lock_t lock,
                                const void *caller) {
    const block *const b = block_of(payload);
    region *const r = heap_region_of(heap, b);
    cairn_fault_kind kind = CAIRN_FAULT_NOT_LIVE;
    if (UNLIKELY(!cairn_port_held(lock)))
        kind = CAIRN_FAULT_UNPRIVILEGED;
    else if (UNLIKELY((uintptr_t)payload % CAIRN_ALIGNMENT))
        kind = CAIRN_FAULT_MISALIGNED;
    else if (UNLIKELY(!r))
        kind = CAIRN_FAULT_FOREIGN;
    else if (LIKELY(is_readable_header(r, b, lock) && header_is_used(b->header)))
        return r;
    return cairn_core_fault(kind, payload, lock, caller);
}

APART void cairn_core_release(block *b, cairn_heap *heap, lock_t lock, region *r) {
    release(b, heap, lock, r);
}

APART void cairn_core_free_checked(void *payload, cairn_heap *heap, lock_t lock,
                                   const void *caller) {
    if (!payload) {
        unlock(lock);
        return;
    }
    region *const r = cairn_core_locate(payload, heap, lock, caller);
    if (r) cairn_core_release(block_of(payload), heap, lock, r);
}

BLAMING size_t cairn_heap_usable_size(cairn_heap *heap, const void *payload) {
    if (!payload) return 0;
    const lock_t lock = cairn_port_lock();
    if (!cairn_core_locate(payload, heap, lock, CALLER)) return 0;
    const span_t span = header_span(block_of(payload)->header);
    unlock(lock);
    return span_usable(span);
}

// heap_region_of for a block that is known to be the heap's.
APART region *cairn_core_region_of(const block *b, cairn_heap *heap) {
    region *r = &heap->home;
    while (UNLIKELY(r->next) && !region_holds(r, b)) r = r->next;
    return r;
}
