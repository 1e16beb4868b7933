// Resizing, and asking a block's size.
#include "create.h"
#include "retire.h"

STEP void *republish(cairn_debug *self, cairn_site site, header *h, unsigned lead_log2) {
    const uint32_t saved = cairn_port_lock();
    publish(self, site, h, lead_log2);
    cairn_port_unlock(saved);
    return block_payload(h);
}

static void put_back(cairn_debug *self, header *h) {
    const search s = index_begin(self, block_payload(h));
    block_set_guards(h); // any damage has been reported
    const uint32_t saved = cairn_port_lock();
    index_insert(&s, h, block_flags(h));
    cairn_port_unlock(saved);
}

STEP void *move(cairn_debug *self, cairn_site site, header *old, size_t size) {
    header *const h = obtain(self, site, CAIRN_ALIGNMENT, size);
    if (!h) return NULL;
    block_fill(h, size, CAIRN_DEBUG_FRESH);
    __builtin_memcpy(block_payload(h), block_payload(old), old->size);
    label(h, site, size);
    h->owner = old->owner;
    h->history = old->history;
    quarantine(self, site, old);
    return republish(self, site, h, PLAIN_LEAD_LOG2);
}

// Needs no room for a second copy, but leaves nothing behind to quarantine.
STEP void *resize_in_parent(cairn_debug *self, cairn_site site, header *h, size_t size) {
    const unsigned lead_log2 = block_lead_log2(h);
    void *const base =
        cairn_resize(self->allocator.parent, block_base(h), block_extent(size, lead_log2));
    if (!base) {
        put_back(self, h);
        return NULL;
    }
    h = block_in(base, lead_log2);
    if (size > h->size)
        __builtin_memset(block_payload(h) + h->size, CAIRN_DEBUG_FRESH, size - h->size);
    label(h, site, size);
    return republish(self, site, h, lead_log2);
}

void *cairn_debug_resize(cairn_debug *self, cairn_site site, void *block, size_t size) {
    if (!block) return cairn_debug_alloc(self, site, size);
    if (size == 0) {
        cairn_debug_free(self, site, block);
        return NULL;
    }
    const standing found = withdraw(self, site, block);
    if (found != LIVE)
        return found == PARENTS ? cairn_resize(self->allocator.parent, block, size) : NULL;
    header *const h = block_of_payload(block);
    void *const moved = size > h->size ? move(self, site, h, size) : NULL;
    return moved ? moved : resize_in_parent(self, site, h, size);
}

size_t cairn_debug_usable_size(cairn_debug *self, cairn_site site, const void *block) {
    search s = index_begin(self, block);
    uint32_t saved;
    if (!block || !lock_or_fault(&saved, block, site)) return 0;
    if (index_find(&s, block)) {
        cairn_port_unlock(saved);
        return s.reached->size;
    }
    const standing found = cairn_debug_diagnose(self, site, block, s.reached, saved);
    return found == PARENTS ? cairn_usable_size(self->allocator.parent, block) : 0;
}
