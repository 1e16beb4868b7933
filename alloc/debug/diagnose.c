// Working out what a bad pointer is.
#include "internal.h"

enum { WALK_ATTEMPTS = 4 };

static bool note_if_around(void *context, cairn_debug_report *finding, uint32_t serial) {
    (void)serial;
    cairn_debug_report *const report = context;
    const uintptr_t start = (uintptr_t)finding->block.address - sizeof(header);
    if ((uintptr_t)report->pointer - start >= finding->block.size + CAIRN_DEBUG_OVERHEAD)
        return true;
    if (finding->kind == CAIRN_BUG_HEADER)
        report->kind = CAIRN_BUG_HEADER;
    else if (report->pointer == finding->block.address)
        report->kind = CAIRN_BUG_DOUBLE_FREE;
    else
        report->kind = CAIRN_BUG_INTERIOR;
    report->block = finding->block;
    return false;
}

typedef struct hunt {
    const void *pointer;
    bool found;
} hunt;

static bool note_if_same(void *context, const cairn_block_info *info) {
    hunt *const h = context;
    h->found = info->address == h->pointer && info->state == CAIRN_BLOCK_USED;
    return !h->found;
}

// A parent too busy to be walked is left to judge the pointer itself.
static bool may_be_block_of(cairn_allocator *parent, const void *pointer) {
    hunt h = {pointer, false};
    for (int left = WALK_ATTEMPTS; left > 0; left--)
        if (cairn_walk(parent, note_if_same, &h) != CAIRN_ERROR_CHANGED) return h.found;
    return true;
}

standing cairn_debug_diagnose(cairn_debug *self, cairn_site site, const void *pointer,
                              const header *reached, uint32_t saved) {
    cairn_debug_report report = {.kind = CAIRN_BUG_FOREIGN, .pointer = pointer};
    if (reached) report = cairn_debug_examine(reached);
    cairn_port_unlock(saved);

    if (!reached) cairn_debug_survey(self, site, note_if_around, &report);
    if (report.kind == CAIRN_BUG_FOREIGN && self->shares_parent &&
        may_be_block_of(self->allocator.parent, pointer))
        return PARENTS;
    cairn_debug_deliver(self, site, &report);
    return REFUSED;
}
