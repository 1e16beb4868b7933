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

// Gives a block that is leaving the quarantine to the parent.
STEP void release(const cairn_debug *self, cairn_site site, const header *h) {
    const word *const damaged = poison_find_damage(block_poison(h), block_poison_words(h));
    if (damaged) cairn_debug_report_poison(self, site, h, damaged);
    cairn_free(self->allocator.parent, block_base(h));
}

// Puts `newcomer`, which may be null, in the slot at `*cursor`, and moves that on. Returns what was
// there. Needs the lock.
STEP header *exchange(const cairn_debug *self, size_t *cursor, header *newcomer) {
    void **const slot = &self->tables.quarantine[*cursor];
    if (++*cursor == self->tables.quarantine_length) *cursor = 0;
    header *const leaver = *slot;
    *slot = newcomer;
    return leaver;
}

// For a block just taken from its slot, or null. Called locked, and unlocks.
STEP void discharge(cairn_debug *self, cairn_site site, const header *h, uint32_t saved) {
    if (h && block_is_sealed(h)) {
        self->room += h->size;
        cairn_port_unlock(saved);
        release(self, site, h);
    } else {
        cairn_port_unlock(saved);
        if (h) cairn_debug_report_damage(self, site, h); // its start and size are lost
    }
}

// False if the quarantine has too few bytes left.
STEP bool admit(cairn_debug *self, cairn_site site, header *h) {
    const size_t size = h->size;
    const uint32_t saved = cairn_port_lock();
    if (size > self->room) {
        cairn_port_unlock(saved);
        return false;
    }
    self->room -= size;
    discharge(self, site, exchange(self, &self->head, h), saved);
    return true;
}

// For a withdrawn block. It is fully poisoned before anything else can see it.
STEP void quarantine(cairn_debug *self, cairn_site site, header *h) {
    block_mark_freed(h, site);
    block_fill_poison(h);
    if (!admit(self, site, h)) cairn_debug_squeeze_in(self, site, h);
}

#endif
