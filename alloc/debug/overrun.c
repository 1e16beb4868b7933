// Tracing a damaged header to the overrun that caused it. The damage may have cut the culprit out
// of the index, so the search goes through the parent's blocks.
#include "internal.h"

// The header in a block of the parent's, after any padding, or null. Needs the lock.
static const header *header_in(const cairn_block_info *info) {
    for (unsigned lead_log2 = PLAIN_LEAD_LOG2; info->size >> lead_log2; lead_log2++) {
        const header *const h = block_in(info->address, lead_log2);
        if (block_is_sealed(h) && block_extent(h->size, lead_log2) <= info->size) return h;
    }
    return NULL;
}

static bool blame_if_overrun(void *context, const cairn_block_info *info) {
    cairn_debug_report *const report = context;
    if (info->state != CAIRN_BLOCK_USED || (uintptr_t)info->address >= (uintptr_t)report->pointer)
        return true;
    cairn_debug_report finding = {.kind = CAIRN_BUG_NONE};
    const uint32_t saved = cairn_port_lock();
    const header *const h = header_in(info);
    if (h) finding = cairn_debug_examine(h);
    cairn_port_unlock(saved);
    if (finding.kind != CAIRN_BUG_OVERRUN) return true;
    *report = finding;
    return false;
}

void cairn_debug_blame_overrun(const cairn_debug *self, cairn_debug_report *report) {
    cairn_walk(self->allocator.parent, blame_if_overrun, report);
}
