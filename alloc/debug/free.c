// Freeing, and emptying the quarantine.
#include "retire.h"

void cairn_debug_free(cairn_debug *self, cairn_site site, void *block) {
    if (!block) return;
    const standing found = withdraw(self, site, block);
    if (found == LIVE)
        quarantine(self, site, block_of_payload(block));
    else if (found == PARENTS)
        cairn_free(self->allocator.parent, block);
}

// Null if the quarantine is empty. Needs the lock.
static const header *take_oldest(cairn_debug *self) {
    if (self->tables.quarantine[self->head]) self->tail = self->head;
    return self->tables.quarantine[self->tail] ? exchange(self, &self->tail, NULL) : NULL;
}

// Releases the oldest block. False if there is none, or the lock does not work here.
static bool evict(cairn_debug *self, cairn_site site) {
    uint32_t saved;
    if (!lock_quietly(&saved)) return false;
    const header *const oldest = take_oldest(self);
    discharge(self, site, oldest, saved);
    if (!oldest) return false;
    saved = cairn_port_lock();
    self->evictions++;
    cairn_port_unlock(saved);
    return true;
}

// These loops are bounded, since interrupts may go on filling the quarantine.

void cairn_debug_squeeze_in(cairn_debug *self, cairn_site site, header *h) {
    size_t left = h->size <= self->tables.quarantine_bytes ? self->tables.quarantine_length : 0;
    for (; left && evict(self, site); left--)
        if (admit(self, site, h)) return;
    cairn_free(self->allocator.parent, block_base(h));
}

size_t cairn_debug_flush_at(cairn_debug *self, cairn_site site) {
    size_t released = 0;
    while (released < self->tables.quarantine_length && evict(self, site)) released++;
    return released;
}

BLAMES_CALLER size_t cairn_debug_flush(cairn_debug *self) {
    return cairn_debug_flush_at(self, CAIRN_CALLER);
}
