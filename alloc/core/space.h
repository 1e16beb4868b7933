// Taking free space out of a region and putting it back. All of it needs the lock.
//
// Free space is a block in the index, or the run. The run's tags are RUN_TAG, so cutting from it
// writes no size and no links.
#ifndef CAIRN_CORE_SPACE_H
#define CAIRN_CORE_SPACE_H

#include "state.h"

// Cutting this many bytes from the run sends the next request back to the index, in case a tighter
// hole has appeared.
enum { RUN_STRIDE = 512 };

INLINE bool tag_is_run(header_t tag) { return DEFERRING && tag == RUN_TAG; }
INLINE span_t run_span(const region *r) { return block_distance(r->run.start, r->run.end); }

INLINE void run_forget(region *r) { r->run = (free_run){0}; }

// The region has no run, and the successor of `b` is marked AFTER_FREE.
INLINE void run_begin(region *r, block *b, span_t span) {
    block *const end = block_plus(b, span);
    const span_t room = span - SPAN_MIN, stride = span_of_bytes(RUN_STRIDE);
    r->run = (free_run){b, block_plus(b, room < stride ? room : stride), end};
    b->header = RUN_TAG;
    *block_footer_before(end) = RUN_TAG;
}

// Turns the run, which exists, into a block in the index.
STEP void run_retire(region *r) {
    block *const b = r->run.start;
    const span_t span = run_span(r);
    run_forget(r);
    index_insert(&r->index, b, span);
}

// The span of the free space that carries this header or footer.
INLINE span_t space_span(const region *r, header_t tag) {
    return tag_is_run(tag) ? run_span(r) : tag;
}

INLINE span_t space_at(const region *r, const block *b) {
    return header_is_free(b->header) ? space_span(r, b->header) : 0;
}

INLINE span_t space_before(const region *r, const block *b) {
    return header_after_free(b->header) ? space_span(r, *block_footer_before(b)) : 0;
}

INLINE void space_detach(region *r, const block *b, header_t tag) {
    if (UNLIKELY(tag_is_run(tag)))
        run_forget(r);
    else
        index_remove(&r->index, b);
}

// Of the detached space at `b`, gives back what lies beyond `span`, as the run if `as_run`.
// Returns the span that stays, whose header is the caller's to write.
INLINE span_t space_trim(region *r, block *b, span_t whole, span_t span, bool as_run) {
    const span_t rest = whole - span;
    if (rest < SPAN_MIN) {
        block_clear_after_free(block_plus(b, whole));
        return whole;
    }
    if (as_run)
        run_begin(r, block_plus(b, span), rest);
    else
        index_insert(&r->index, block_plus(b, span), rest);
    return span;
}

// Cuts `span` from the head of `bin` and gives it `state`. The span may grow: see span_kept.
INLINE block *space_cut(region *r, uint32_t bin, span_t *span, uint32_t state, bool as_run) {
    block *const b = index_head(&r->index, bin);
    index_pop(&r->index, b, bin);
    *span = space_trim(r, b, b->header, *span, as_run);
    b->header = *span | state;
    return b;
}

// Makes `b`, whose header is or would be `header`, free space, merged with both neighbours. Returns
// the merged span. The ledger is the caller's concern.
span_t cairn_core_merge(block *b, region *r, lock_t lock, header_t header);

#endif
