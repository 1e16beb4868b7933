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

size_t cairn_debug_flush_at(cairn_debug *self, cairn_site site) {
    size_t released = 0;
    uint32_t saved;
    for (size_t left = self->tables.quarantine_length; left && lock_quietly(&saved); left--) {
        const header *const oldest = rotate(self, NULL);
        cairn_port_unlock(saved);
        if (!oldest) continue;
        release(self, site, oldest);
        released++;
    }
    return released;
}

BLAMES_CALLER size_t cairn_debug_flush(cairn_debug *self) {
    return cairn_debug_flush_at(self, CAIRN_CALLER);
}
