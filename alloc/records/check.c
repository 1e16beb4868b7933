// Checks the invariants that layout.h states.
#include "internal.h"
#include "watch.h"

typedef struct block_totals {
    uint32_t bodies, free, dormant;
} block_totals;

static bool count_block(cairn_records *space, uint32_t offset, block_totals *totals) {
    const uint32_t span = block_span(space, offset), owner = block_owner(block_at(space, offset));
    const uint32_t end = offset < space->gap ? space->gap : space_limit(space);
    if (span == 0 || span > end - offset) return false;
    if (owner == OWNER_HOLE) {
        cairn_watch_verify(space, offset + sizeof(block_header), span - sizeof(block_header));
        totals->free += span;
        return true;
    }
    if (owner == OWNER_DORMANT) {
        totals->dormant += span;
        return true;
    }
    const record_head *const head = block_head(space, offset);
    totals->bodies++;
    return head && !head_is_away(head) && head_offset(head) == offset;
}

static bool heads_agree(const cairn_records *space, uint32_t bodies) {
    uint32_t resident = 0, idle = 0;
    for (uint32_t i = 0; i < space->head_count; i++) {
        resident += !head_is_away(head_at(space, i));
        idle += head_at(space, i)->size == SIZE_IDLE;
    }
    uint32_t index = space->idle_head;
    for (uint32_t i = 0; i < idle; i++, index = head_at(space, index)->place)
        if (index >= space->head_count || head_at(space, index)->size != SIZE_IDLE) return false;
    return resident == bodies && idle == space->idle_count;
}

static bool is_sound(cairn_records *space) {
    if (space->gap > space->gap_end || space->gap_end > space_limit(space)) return false;
    cairn_watch_verify(space, space->gap, gap_size(space));
    block_totals totals = {.free = gap_size(space)};
    for (uint32_t at = block_first(space); at < space_limit(space); at = block_next(space, at))
        if (!count_block(space, at, &totals)) return false;
    return totals.free == space->free && totals.dormant == space->dormant &&
           heads_agree(space, totals.bodies);
}

cairn_record_status cairn_records_check(cairn_records *space) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, is_sound(space) ? CAIRN_RECORD_OK : CAIRN_RECORD_CORRUPT);
}
