// The walk over the blocks.
#include "page_map.h"
#include "survey.h"
#include <cairn/inspect.h>

static cairn_block_state public_state(header_t header) {
    if (header_is_used(header)) return CAIRN_BLOCK_USED;
    if (header_is_free(header) || header_state(header) == STATE_CACHED) return CAIRN_BLOCK_FREE;
    return header_state(header) == STATE_COLD ? CAIRN_BLOCK_DECOMMITTED : CAIRN_BLOCK_INTERNAL;
}

static cairn_status read_block(cairn_heap *heap, const watch *w, const region *r, block *b,
                               cairn_block_info *info) {
    cairn_status status = CAIRN_ERROR_CHANGED;
    const lock_t lock = cairn_port_lock();
    if (watch_holds(heap, w)) {
        const span_t span = cairn_core_page_is_committed(r, b) ? survey_span(r, b) : 0;
        if (span)
            *info =
                (cairn_block_info){block_payload(b), span_usable(span), public_state(b->header)};
        status = span ? CAIRN_OK : CAIRN_ERROR_CORRUPT;
    }
    unlock(lock);
    return status;
}

BLAMING cairn_status cairn_heap_walk(cairn_heap *heap, cairn_block_visitor *visit, void *context) {
    if (!cairn_core_may_lock(CALLER)) return CAIRN_ERROR_UNPRIVILEGED;
    const lock_t lock = cairn_port_lock();
    const watch w = watch_start(heap);
    unlock(lock);
    for (const region *r = &heap->home; r; r = r->next) {
        for (block *b = r->first; b != r->end;) {
            cairn_block_info info;
            const cairn_status status = read_block(heap, &w, r, b, &info);
            if (status != CAIRN_OK || !visit(context, &info)) return status;
            b = block_plus(b, span_of_bytes(info.size + CAIRN_BLOCK_OVERHEAD));
        }
    }
    return CAIRN_OK;
}
