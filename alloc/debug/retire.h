// The steps that end a live block, for freeing and resizing; and the quarantine, a ring of the
// blocks freed last. They are out of the index, which spares a second search when they leave.
#ifndef CAIRN_DEBUG_RETIRE_H
#define CAIRN_DEBUG_RETIRE_H

#include "internal.h"

// Takes a live block out of the index, and so makes it the caller's alone. Reports its damage.
STEP standing withdraw(cairn_debug *self, cairn_site site, const void *block) {
    search s = index_begin(self, block);
    uint32_t saved;
    if (!lock_or_fault(&saved, block, site)) return REFUSED;
    if (!index_find(&s, block)) return cairn_debug_diagnose(self, site, block, s.reached, saved);
    index_remove(&s);
    cairn_port_unlock(saved);
    if (!block_guards_are_intact(s.reached)) cairn_debug_report_damage(self, site, s.reached);
    return LIVE;
}

// Puts `newcomer`, which may be null, in the oldest slot, and returns what was there. Needs the
// lock.
STEP header *rotate(cairn_debug *self, header *newcomer) {
    void **const slot = &self->tables.quarantine[self->oldest];
    if (++self->oldest == self->tables.quarantine_length) self->oldest = 0;
    header *const oldest = *slot;
    *slot = newcomer;
    return oldest;
}

// Gives a block that has left the quarantine to the parent, if its header can say where it starts.
STEP void release(const cairn_debug *self, cairn_site site, const header *h) {
    if (!block_is_sealed(h)) {
        cairn_debug_report_damage(self, site, h);
        return;
    }
    const word *const damaged = poison_find_damage(block_poison(h), block_poison_words(h));
    if (damaged) cairn_debug_report_poison(self, site, h, damaged);
    cairn_free(self->allocator.parent, block_base(h));
}

// For a withdrawn block. It is fully poisoned before anything else can see it.
STEP void quarantine(cairn_debug *self, cairn_site site, header *h) {
    block_mark_freed(h, site);
    fill_words(block_poison(h), block_poison_words(h), CAIRN_DEBUG_POISON);
    const uint32_t saved = cairn_port_lock();
    const header *const oldest = rotate(self, h);
    cairn_port_unlock(saved);
    if (oldest) release(self, site, oldest);
}

#endif
