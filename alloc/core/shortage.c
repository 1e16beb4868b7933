// What happens when a request finds no room: other regions, tidying, pages, the hook, refusal.
#include "core.h"
#include <cairn/direct.h>

void cairn_heap_set_oom_hook(cairn_heap *heap, cairn_oom_hook *hook, void *context) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->oom_hook = hook;
    heap->oom_context = context;
    cairn_port_unlock(lock);
}

RARE void *cairn_core_refuse(cairn_heap *heap, const void *caller) {
    const lock_t lock = cairn_port_lock();
    if (!cairn_port_held()) return cairn_core_fault(CAIRN_FAULT_UNPRIVILEGED, NULL, lock, caller);
    heap->failures++;
    cairn_port_unlock(lock);
    if (cairn_on_refusal) cairn_on_refusal(heap);
    return NULL;
}

static bool hook_wants_retry(cairn_heap *heap, size_t size) {
    const lock_t lock = cairn_port_lock();
    cairn_oom_hook *const hook = heap->oom_hook;
    void *const context = heap->oom_context;
    cairn_port_unlock(lock);
    return hook && hook(context, heap, size);
}

// Tries what the heap can do by itself: tidying, then committing pages.
void *cairn_core_recover(cairn_heap *heap, const request *q, bool look_again) {
    if (DEFERRING) cairn_core_tidy(heap, q->room);
    void *payload = look_again ? q->attempt(heap, q) : NULL;
    for (region *r = &heap->home; r && !payload; r = r->next)
        if (r->pager && r->pager->calls->make_room(heap, r, q)) payload = q->attempt(heap, q);
    return payload;
}

RARE void *cairn_core_persist(cairn_heap *heap, const request *q) {
    bool look_again = DEFERRING;
    if (!heap_is_open(heap)) {
        if (!cairn_core_system_open(heap)) return cairn_core_refuse(heap, NULL);
        look_again = true;
    }
    do {
        void *const payload = cairn_core_recover(heap, q, look_again);
        if (payload) return payload;
        look_again = true;
    } while (hook_wants_retry(heap, q->size));
    return cairn_core_refuse(heap, NULL);
}

static void *attempt_plain(cairn_heap *heap, const request *q) {
    return cairn_core_search(q->size | ORDER_TRY | ORDER_TIDIED, heap, cairn_port_lock());
}

APART void *cairn_core_miss(order_t order, cairn_heap *heap, lock_t lock) {
    if (DEFERRING) heap_stir(heap); // the search may have retired the run
    cairn_port_unlock(lock);
    const span_t span = span_for(order);
    void *const payload = heap->spill ? heap->spill(heap, span) : NULL;
    if (payload || order & ORDER_TRY) return payload;
    const request q = {attempt_plain, order & ~ORDER_FLAGS, span, 0, 0, NULL, NULL};
    return cairn_core_persist(heap, &q);
}
