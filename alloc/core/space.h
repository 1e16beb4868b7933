// Free space in a region: a block in the index, or the run. All of this needs the lock.
//
// The run is a free block outside the index, from whose front small requests are cut. Its header
// and footer are RUN_TAG, so a cut writes no size and no links. Merging with it ends it.
#ifndef CAIRN_CORE_SPACE_H
#define CAIRN_CORE_SPACE_H

#include "state.h"

// Cutting this much from the run sends the next request back to the index, in case a tighter hole
// has appeared.
enum { RUN_STRIDE = 64 };

STEP bool tag_is_run(uint32_t tag) { return DEFERRING && tag == RUN_TAG; }
STEP span_t run_span(const region *r) {
    return DEFERRING ? block_distance(r->run.start, r->run.end) : 0;
}
STEP void run_forget(region *r) { r->run.start = r->run.limit = r->run.end = NULL; }

// The successor of `b` is marked AFTER_FREE.
STEP void run_begin(region *r, block *b, span_t span) {
    block *const end = block_plus(b, span);
    b->header = RUN_TAG;
    *block_footer_before(end) = RUN_TAG;
    r->run.start = b;
    r->run.end = end;
    IN_ORDER();
    const int32_t room = (int32_t)span - SPAN_MIN;
    r->run.limit = block_plus(b, (span_t)(room < 0             ? 0
                                          : room >= RUN_STRIDE ? RUN_STRIDE - 1
                                                               : room));
}

// The span of the free space at `b`, or zero.
STEP span_t space_at(const region *r, const block *b) {
    if (header_state(b->header) != STATE_FREE) return 0;
    return tag_is_run(b->header) ? run_span(r) : header_free_span(b->header);
}

// The span of the free space that ends at `b`, or zero.
STEP span_t space_before(const region *r, const block *b) {
    if (!header_after_free(b->header)) return 0;
    return tag_is_run(*block_footer_before(b)) ? run_span(r) : *block_footer_before(b);
}

// What a cut left over goes to the index; or becomes the run, and then the old run goes there.
STEP void keep_rest(region *r, free_index *index, block *rest, span_t span, bool as_run) {
    if (UNLIKELY(as_run)) {
        block *old = r->run.start;
        span_t old_span = run_span(r);
        run_begin(r, rest, span);
        if (!old) return;
        OPAQUE(old);
        rest = old;
        span = old_span;
    }
    index_insert(index, rest, span);
}

// Ends the run, and returns it as a block that is in no list.
STEP block *run_take(region *r) {
    block *const b = r->run.start;
    b->header = header_make(run_span(r), STATE_FREE);
    run_forget(r);
    return b;
}

// Takes `span` from `b`, a free block that is in no list, with any remainder too small to stand
// alone. Returns the span taken, whose header is the caller's to write.
STEP span_t space_cut(region *r, free_index *index, block *b, span_t span, bool as_run) {
    span_t spare = header_free_span(b->header) - span;
    OPAQUE(span);
    if (UNLIKELY(spare < SPAN_MIN)) {
        span += spare;
        block_clear_after_free(block_plus(b, span));
    } else {
        keep_rest(r, index, block_plus(b, span), spare, as_run);
    }
    return span;
}

// Takes the free space from `b` to `end` out of the region, for the caller to give it a header.
void cairn_core_detach(region *r, const block *b, block *end);

// Makes `b`, in whatever state, free space, merged with both neighbours. The ledger is the caller's
// concern.
void cairn_core_merge(block *b, free_index *index, lock_t lock);

// The same for a block that the program has just freed, which may be the time to decommit.
STEP void merge_freed(block *b, free_index *index, lock_t lock) {
    if (DEFERRING)
        index->merge_freed(b, index, lock);
    else
        cairn_core_merge(b, index, lock);
}

#endif
