// Reading a heap that may be damaged, a block at a time. Shared by the walk and the check.
#ifndef CAIRN_CORE_SURVEY_H
#define CAIRN_CORE_SURVEY_H

#include "core.h"

// Lets interrupts in. False if they changed the heap, so that what was read before is stale.
STEP bool survey_pause(cairn_heap *heap, const watch *w, lock_t lock) {
    lock_yield(lock);
    return watch_holds(heap, w);
}

// The span of `b`, or zero if its header has an unknown state or a size that does not fit.
STEP span_t survey_span(const region *r, const block *b) {
    const header_t header = b->header;
    if (!header_is_used(header) && header_state(header) >= STATE_END) return 0;
    const span_t span = b == r->run.start && header == RUN_TAG ? run_span(r) : header_span(header);
    return span >= SPAN_MIN && span <= block_distance(b, r->end) ? span : 0;
}

#endif
