// What happens when a request finds no room: other regions, tidying, pages, the hook, refusal.
#include "core.h"
#include <cairn/direct.h>

BLAMING void cairn_heap_set_oom_hook(cairn_heap *heap, cairn_oom_hook *hook, void *context) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->oom_hook = hook;
    heap->oom_context = context;
    heap_note_recourse(heap);
    unlock(lock);
}

RARE void *cairn_core_refuse(cairn_heap *heap, lock_t lock) {
    heap->failures++;
    unlock(lock);
    if (cairn_on_refusal) cairn_on_refusal(heap);
    return NULL;
}

RARE void *cairn_core_persist(cairn_heap *heap, const request *q) {
    if (!heap_is_open(heap)) cairn_core_system_open(heap);
    for (;;) {
        void *const payload = request_recover(heap, q);
        if (payload) return payload;
        const lock_t lock = cairn_port_lock();
        cairn_oom_hook *const hook = heap->oom_hook;
        void *const context = heap->oom_context;
        unlock(lock);
        if (!hook || !hook(context, heap, span_usable(q->span)))
            return cairn_core_refuse(heap, cairn_port_lock());
    }
}

void *cairn_core_attempt_plain(cairn_heap *heap, const request *q) {
    return cairn_core_search(q->span, heap, cairn_port_lock() | SEARCH_TRY | SEARCH_TIDIED);
}

RARE void *cairn_core_persist_simply(span_t span, cairn_heap *heap, attempt_t *attempt,
                                     block *growing) {
    const request q = {
        attempt, span, span, growing, growing ? header_attributes(growing->header) : 0, 0, NULL};
    return cairn_core_persist(heap, &q);
}

APART void *cairn_core_miss(span_t span, cairn_heap *heap, lock_t lock) {
    // With nothing else to try, a real-time heap refuses at once, and so within its bound.
    if (!DEFERRING && SHORTCUTS && heap->bare && !(lock & SEARCH_TRY))
        return cairn_core_refuse(heap, lock);
    unlock(lock);
    if (heap->banks) return heap->banks->spill(span, heap, lock);
    return miss_everywhere(span, heap, lock);
}
