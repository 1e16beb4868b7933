// Freeing, and the quarantine: a ring of the blocks freed last, each fully poisoned.
#include "internal.h"

static void report_poison(const cairn_debug *self, cairn_site site, const header *h,
                          const word *damaged) {
    cairn_debug_report report = cairn_debug_examine_poison(h, damaged);
    cairn_debug_deliver(self, site, &report);
}

// For a quarantined block that the index no longer leads to, or shows as live.
static void report_lost(const cairn_debug *self, cairn_site site, const header *damaged) {
    void *const payload = block_payload(damaged);
    cairn_debug_report report = {
        .kind = CAIRN_BUG_HEADER, .pointer = payload, .block.address = payload};
    cairn_debug_deliver(self, site, &report);
}

// Puts `newcomer`, which may be null, in the oldest slot, and gives the block that was there to the
// parent. Called locked, and unlocks. False if the slot was empty.
STEP bool rotate(cairn_debug *self, cairn_site site, header *newcomer, uint32_t saved) {
    void **const slot = &self->tables.quarantine[self->oldest];
    if (++self->oldest == self->tables.quarantine_length) self->oldest = 0;
    header *const h = *slot;
    *slot = newcomer;
    if (!h) {
        cairn_port_unlock(saved);
        return false;
    }
    search s = index_begin(self, block_payload(h));
    if (!index_find(&s, block_payload(h)) || !block_is_freed(h)) {
        cairn_port_unlock(saved);
        report_lost(self, site, s.reached ? s.reached : h);
        return true;
    }
    index_remove(&s);
    cairn_port_unlock(saved);

    const word *const damaged = poison_find_damage(block_poison(h), block_poison_words(h));
    if (damaged) report_poison(self, site, h, damaged);
    cairn_free(self->allocator.parent, block_base(h));
    return true;
}

// The report must show the block as it was before this call marks it freed.
__attribute__((noinline)) static void retire_damaged(const cairn_debug *self, cairn_site site,
                                                     header *h, uint32_t saved) {
    cairn_debug_report report = cairn_debug_examine(h);
    block_mark_freed(h, site);
    cairn_port_unlock(saved);
    cairn_debug_deliver(self, site, &report);
}

void cairn_debug_free(cairn_debug *self, cairn_site site, void *block) {
    if (!block) return;
    search s = index_begin(self, block);
    uint32_t saved;
    if (!lock_or_fault(&saved, block, site)) return;
    if (!index_find_live(&s, block)) {
        if (cairn_debug_diagnose(self, site, block, s.reached, saved))
            cairn_free(self->allocator.parent, block);
        return;
    }
    header *const h = s.reached;
    if (block_guards_are_intact(h)) {
        block_mark_freed(h, site);
        cairn_port_unlock(saved);
    } else {
        retire_damaged(self, site, h, saved);
    }
    fill_words(block_poison(h), block_poison_words(h), CAIRN_DEBUG_POISON);
    rotate(self, site, h, cairn_port_lock());
}

size_t cairn_debug_flush_at(cairn_debug *self, cairn_site site) {
    size_t released = 0;
    uint32_t saved;
    for (size_t left = self->tables.quarantine_length; left && lock_quietly(&saved); left--)
        released += rotate(self, site, NULL, saved);
    return released;
}

BLAMES_CALLER size_t cairn_debug_flush(cairn_debug *self) {
    return cairn_debug_flush_at(self, CAIRN_CALLER);
}
