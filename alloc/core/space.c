// Putting free space back, and taking a known piece of it.
#include "space.h"

STEP span_t absorb_run(free_index *index) {
    region *const r = region_of_index(index);
    span_t span = run_span(r);
    SETTLE(span);
    run_forget(r);
    return span;
}

APART void cairn_core_merge(block *b, free_index *index, lock_t lock) {
    header_t header = b->header;
    span_t span = header_span(header);
    if (UNLIKELY(header_after_free(header))) {
        span_t before = *block_footer_before(b);
        block_set_state(b, STATE_FREE); // no longer a header, but a second free will read it
        if (UNLIKELY(tag_is_run(before))) {
            before = absorb_run(index);
            b = block_minus(b, before);
            span += before;
        } else {
            b = block_minus(b, before);
            span += before;
            SETTLE(span);
            index_remove(index, b);
        }
    }
    header = block_plus(b, span)->header;
    SETTLE(span);
    if (LIKELY(!header_is_free(header))) {
        block_plus(b, span)->header = header | AFTER_FREE;
    } else if (UNLIKELY(tag_is_run(header))) {
        span += absorb_run(index);
    } else {
        const block *const next = block_plus(b, span);
        span += header_free_span(header);
        SETTLE(span);
        index_remove(index, next);
    }
    SETTLE(span);
    index_insert(index, b, span);
    unlock(lock);
}

APART void cairn_core_detach(region *r, const block *b, block *end) {
    block_clear_after_free(end);
    if (tag_is_run(b->header))
        run_forget(r);
    else
        index_remove(&r->index, b);
}
