// Who may touch what: one call has the space, and shares resident heads with those that pin.
#include "../layers/masking.h"
#include "internal.h"

cairn_record_status cairn_space_enter(cairn_records *space) {
    uint32_t saved;
    if (cairn_port_in_handler() || !masking_begin(&saved, NULL, __builtin_return_address(0)))
        return CAIRN_RECORD_BUSY;
    const bool was_busy = space->busy;
    space->busy = true;
    cairn_port_unlock(saved);
    return was_busy ? CAIRN_RECORD_BUSY : CAIRN_RECORD_OK;
}

cairn_record_status cairn_space_leave(cairn_records *space, cairn_record_status status) {
    const uint32_t saved = cairn_port_lock();
    space->busy = false;
    cairn_port_unlock(saved);
    return status;
}

bool cairn_head_claim(record_head *head) {
    const uint32_t saved = cairn_port_lock();
    const bool claimed = !head_is_pinned(head);
    if (claimed) head->tag |= TAG_AWAY;
    cairn_port_unlock(saved);
    return claimed;
}

void cairn_head_settle(record_head *head, uint32_t offset) {
    const uint32_t saved = cairn_port_lock();
    head->place = (head->place & ~PLACE_OFFSET) | offset / GRAIN;
    head->tag = (uint16_t)head_generation(head);
    cairn_port_unlock(saved);
}

void cairn_head_change(record_head *head, uint32_t set, uint32_t clear) {
    const uint32_t saved = cairn_port_lock();
    head->place = (head->place | set) & ~clear;
    cairn_port_unlock(saved);
}
