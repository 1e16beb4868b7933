// The index: every live block, chained by address. A chain serves stretches of 128
// bytes, which hold at most three blocks each. A link is followed only out of a sealed header, so
// neither a wild pointer nor damage leads to a wild read. Searching and changing need the lock.
#ifndef CAIRN_DEBUG_INDEX_H
#define CAIRN_DEBUG_INDEX_H

#include "block.h"

enum { STRETCH = 128 };

typedef struct search {
    void **chain;
    header *previous; // null at the chain's head
    header *reached;  // the block, a damaged header on the way to it, or null
} search;

STEP search index_begin(const cairn_debug *self, const void *payload) {
    const size_t chain = (uintptr_t)payload / STRETCH & (self->tables.index_length - 1);
    return (search){.chain = &self->tables.index[chain]};
}

STEP bool index_find(search *s, const void *payload) {
    const uintptr_t wanted = (uintptr_t)payload - sizeof(header);
    for (s->reached = *s->chain; s->reached; s->reached = s->reached->next) {
        if (!block_is_sealed(s->reached)) return false;
        if ((uintptr_t)s->reached == wanted) return true;
        s->previous = s->reached;
    }
    return false;
}

STEP void index_insert(const search *s, header *h, uint32_t flags) {
    h->next = *s->chain;
    block_seal(h, flags);
    *s->chain = h;
}

STEP void index_remove(const search *s) {
    if (s->previous) {
        s->previous->next = s->reached->next;
        block_seal(s->previous, block_flags(s->previous));
    } else {
        *s->chain = s->reached->next;
    }
}

#endif
