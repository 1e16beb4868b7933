// What happens when a request finds no room: other regions, tidying, pages, the hook, refusal.
#include "core.h"
#include <cairn/direct.h>

void cairn_heap_set_oom_hook(cairn_heap *heap, cairn_oom_hook *hook, void *context) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->oom_hook = hook;
    heap->oom_context = context;
    unlock(lock);
}

RARE void *cairn_core_refuse(cairn_heap *heap, lock_t lock, const void *caller) {
    if (!cairn_port_held(lock))
        return cairn_core_fault(CAIRN_FAULT_UNPRIVILEGED, NULL, lock, caller);
    heap->failures++;
    unlock(lock);
    if (cairn_on_refusal) cairn_on_refusal(heap);
    return NULL;
}

// Tries what the heap can do by itself: tidying, then committing pages.
RARE void *cairn_core_recover(cairn_heap *heap, const request *q, bool look_again) {
    if (DEFERRING) cairn_core_tidy(heap, q->room);
    void *payload = look_again ? q->attempt(heap, q) : NULL;
    for (region *r = &heap->home; r && !payload; r = r->next)
        if (r->pager) payload = r->pager->calls->serve(heap, r, q);
    return payload;
}

RARE void *cairn_core_persist(cairn_heap *heap, const request *q) {
    bool look_again = DEFERRING;
    if (!heap_is_open(heap)) {
        if (!cairn_core_system_open(heap)) return cairn_core_refuse(heap, cairn_port_lock(), NULL);
        look_again = true;
    }
    for (;; look_again = true) {
        void *const payload = cairn_core_recover(heap, q, look_again);
        if (payload) return payload;
        const lock_t lock = cairn_port_lock();
        cairn_oom_hook *const hook = heap->oom_hook;
        void *const context = heap->oom_context;
        unlock(lock);
        if (!hook || !hook(context, heap, span_usable(q->span)))
            return cairn_core_refuse(heap, cairn_port_lock(), NULL);
    }
}

static void *attempt_plain(cairn_heap *heap, const request *q) {
    return cairn_core_search(q->span, heap, cairn_port_lock() | SEARCH_TRY | SEARCH_TIDIED);
}

RARE void *cairn_core_miss(span_t span, cairn_heap *heap, lock_t lock) {
    unlock(lock);
    void *const payload = heap->banks ? heap->banks->spill(span, heap, lock) : NULL;
    if (payload || lock & SEARCH_TRY) return payload;
    const request q = {attempt_plain, span, span, NULL, 0, 0, NULL};
    return cairn_core_persist(heap, &q);
}
