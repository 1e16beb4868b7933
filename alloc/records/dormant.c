// Decommitting cleared space. It becomes a dormant block, which the gap passes as if it were
// pinned.
#include "internal.h"

typedef struct page_run {
    uintptr_t start, end;
} page_run;

// The whole pages between two offsets, short of a header at the first.
static page_run pages_within(const cairn_records *space, uint32_t offset, uint32_t end) {
    const uintptr_t low = (uintptr_t)(block_at(space, offset) + 1);
    const uintptr_t high = (uintptr_t)space->base + end;
    page_run run = {0, 0};
    uintptr_t page = (uintptr_t)space->pages->base;
    for (size_t g = 0; g < space->pages->group_count; g++) {
        const cairn_page_group group = space->pages->groups[g];
        for (size_t i = 0; i < group.count; i++, page += group.size) {
            if (page > high || group.size > high - page) return run;
            if (page < low) continue;
            if (run.end == 0) run.start = page;
            run.end = page + group.size;
        }
    }
    return run;
}

static bool wake(cairn_records *space, uint32_t offset) {
    const uint32_t span = block_span(space, offset);
    const page_run run = pages_within(space, offset, offset + span);
    if (!space->pages->commit(space->pages->context, (void *)run.start, run.end - run.start))
        return false;
    space->dormant -= span;
    cairn_block_release(space, offset, span);
    return true;
}

bool cairn_dormant_wake(cairn_records *space) {
    if (space->dormant == 0) return false;
    for (uint32_t at = block_first(space); at < space_limit(space); at = block_next(space, at))
        if (block_owner(block_at(space, at)) == OWNER_DORMANT && wake(space, at)) return true;
    return false;
}

static cairn_record_status trim(cairn_records *space, const cairn_pages *pages, size_t *size) {
    if (!pages->commit || !pages->decommit || (space->dormant != 0 && pages != space->pages))
        return CAIRN_RECORD_INVALID;
    space->pages = pages;
    const page_run run = pages_within(space, space->gap, space->gap_end);
    *size = run.end - run.start;
    if (*size == 0) return CAIRN_RECORD_OK;

    const uint32_t span = (uint32_t)(run.end - (uintptr_t)block_at(space, space->gap));
    block_mark(block_at(space, cairn_gap_take(space, span)), OWNER_DORMANT, span / GRAIN);
    space->dormant += span;
    pages->decommit(pages->context, (void *)run.start, *size);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_records_trim(cairn_records *space, const cairn_pages *pages,
                                       size_t *size) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, trim(space, pages, size));
}
