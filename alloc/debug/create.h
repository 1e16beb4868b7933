// The steps that make a live block, for allocating and resizing.
#ifndef CAIRN_DEBUG_CREATE_H
#define CAIRN_DEBUG_CREATE_H

#include "internal.h"
#include "tally.h"

STEP void *ask_parent(const cairn_debug *self, size_t alignment, size_t extent) {
    cairn_allocator *const parent = self->allocator.parent;
    return alignment <= CAIRN_ALIGNMENT ? cairn_alloc(parent, extent)
                                        : cairn_alloc_aligned(parent, alignment, extent);
}

STEP unsigned lead_log2_for(size_t alignment) {
    return alignment <= sizeof(header) ? PLAIN_LEAD_LOG2 : (unsigned)__builtin_ctz(alignment);
}

// Room for a block, at the quarantine's expense if need be, or null.
STEP header *obtain(cairn_debug *self, cairn_site site, size_t alignment, size_t size) {
    const unsigned lead_log2 = lead_log2_for(alignment);
    const size_t extent = block_extent(size, lead_log2);
    const uint32_t evictions = self->evictions;
    void *base = ask_parent(self, alignment, extent);
    if (!base) {
        cairn_debug_flush_at(self, site);
        // Another context's flush makes room just as well.
        if (self->evictions != evictions) base = ask_parent(self, alignment, extent);
    }
    return base ? block_in(base, lead_log2) : NULL;
}

STEP void label(header *h, cairn_site site, size_t size) {
    h->size = size;
    h->allocated = site.where;
    block_set_guards(h);
}

// Enters a labelled block in the index and the tallies. Needs the lock.
STEP void publish(cairn_debug *self, cairn_site site, header *h, unsigned lead_log2) {
    const search s = index_begin(self, block_payload(h));
    index_insert(&s, h, lead_log2 << LEAD_SHIFT | (site.is_text ? ALLOCATED_IS_TEXT : 0));
    tally_add(tally_group(self, site), site, h->size);
}

#endif
