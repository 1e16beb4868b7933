// Putting free space back, and taking a known piece of it.
#include "space.h"

// Grows `b` over the run beside it, and carries on.
APART static void merge_with_run(block *b, free_index *index, lock_t lock) {
    region *const r = region_of_index(index);
    block *const run = r->run.start;
    header_t header = b->header + header_make(run_span(r), 0);
    run_forget(r);
    if (run < b) {
        block_set_state(b, STATE_FREE);
        b = run;
        header &= ~AFTER_FREE;
    }
    b->header = header;
    cairn_core_merge(b, index, lock);
}

APART void cairn_core_merge(block *b, free_index *index, lock_t lock) {
    header_t header = b->header;
    span_t span = header_span(header);
    if (header_after_free(header)) {
        span_t before = *block_footer_before(b);
        if (UNLIKELY(tag_is_run(before))) goto beside_run;
        block_set_state(b, STATE_FREE); // no longer a header, but a second free will read it
        b = block_minus(b, before);
        span += before;
        SETTLE(span);
        index_remove(index, b);
    }
    block *end = block_plus(b, span);
    SETTLE(end);
    header = end->header;
    if (header_is_free(header)) {
        if (UNLIKELY(tag_is_run(header))) {
            b->header = header_make(span, STATE_FREE);
            goto beside_run;
        }
        span += header_free_span(header);
        SETTLE(span);
        index_remove(index, end);
    } else {
        end->header = header | AFTER_FREE;
    }
    index_insert(index, b, span);
    unlock(lock);
    return;
beside_run:
    merge_with_run(b, index, lock);
}

APART void cairn_core_detach(region *r, const block *b, block *end) {
    block_clear_after_free(end);
    if (tag_is_run(b->header))
        run_forget(r);
    else
        index_remove(&r->index, b);
}
