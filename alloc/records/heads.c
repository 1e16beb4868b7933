// The table of heads, which grows down from the end of the space.
#include "internal.h"
#include "watch.h"

cairn_record_status cairn_head_find(const cairn_records *space, cairn_record record,
                                    record_head **head) {
    const uint32_t index = handle_index(record & ~HANDLE_SEGMENTED);
    if (index >= space->head_count) return CAIRN_RECORD_STALE;
    record_head *const found = head_at(space, index);
    if (head_generation(found) != handle_generation(record) || found->size == SIZE_IDLE)
        return CAIRN_RECORD_STALE;
    if (record & HANDLE_SEGMENTED) return CAIRN_RECORD_INVALID;
    *head = found;
    return CAIRN_RECORD_OK;
}

void cairn_head_give(cairn_records *space, record_head *head) {
    // Generation zero is left out, so that CAIRN_NO_RECORD names nothing.
    const uint32_t generation = head_generation(head) % (TAG_AWAY - 1) + 1;
    head->tag = (uint16_t)(generation | TAG_AWAY);
    head->size = SIZE_IDLE;
    head->place = space->idle_head;
    space->idle_head = head_index(space, head);
    space->idle_count++;
}

void cairn_head_add(cairn_records *space) {
    space->gap_end -= sizeof(record_head);
    space->free -= sizeof(record_head);
    cairn_watch_verify(space, space->gap_end, sizeof(record_head));
    record_head *const head = head_at(space, space->head_count);
    head->tag = TAG_AWAY;
    cairn_head_give(space, head);
    __atomic_store_n(&space->head_count, space->head_count + 1, __ATOMIC_RELEASE);
}

// Whether every body would still fit below one more head. No head is idle, and a stack segment
// without one is as long as its stack's top.
static bool leaves_room_for_bodies(cairn_records *space) {
    if (space->widest + sizeof(record_head) > space_limit(space)) {
        space->widest = 0;
        for (uint32_t i = 0; i < space->head_count; i++)
            note_span(space, span_for(head_at(space, i)->size));
    }
    return space->widest + sizeof(record_head) <= space_limit(space);
}

cairn_record_status cairn_head_take(cairn_records *space, record_head **head) {
    if (space->idle_count == 0) {
        if (space->head_count == CAIRN_RECORDS_COUNT_MAX || !leaves_room_for_bodies(space))
            return CAIRN_RECORD_NO_MEMORY;
        TRY(cairn_space_make_room(space, sizeof(record_head), GAP_AT_LIMIT));
        cairn_head_add(space);
    }
    *head = head_at(space, space->idle_head);
    space->idle_head = (*head)->place;
    space->idle_count--;
    return CAIRN_RECORD_OK;
}
