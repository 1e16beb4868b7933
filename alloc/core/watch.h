// How a call that looks at the heap over many masked spans learns that it changed in between.
//
// Allocating only ever raises the bytes used, which the watcher sees. Every other change stirs the
// heap: one store, where a counter would cost each free four cycles. Watchers turn that flag
// into an epoch, so that they can interrupt one another.
#ifndef CAIRN_CORE_WATCH_H
#define CAIRN_CORE_WATCH_H

#include "ledger.h"

typedef struct watch {
    uint32_t epoch;
    span_t used;
} watch;

// All of these need the lock.
STEP void heap_stir(cairn_heap *heap) { heap->stirred = heap; } // a value that is at hand

STEP watch watch_start(cairn_heap *heap) {
    if (heap->stirred) {
        heap->stirred = 0;
        heap->epoch++;
    }
    return (watch){heap->epoch, ledger_used(heap)};
}

STEP bool watch_holds(const cairn_heap *heap, const watch *w) {
    return !heap->stirred && heap->epoch == w->epoch && ledger_used(heap) == w->used;
}

#endif
