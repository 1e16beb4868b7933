// A record's life: create, resize and destroy.
#include "internal.h"

#include <cairn_port.h>

static void touch(cairn_records *space, const record_head *head) {
    const uint32_t saved = cairn_port_lock();
    block_touch(space, head_block(space, head), head_index(space, head));
    cairn_port_unlock(saved);
}

void cairn_body_place(cairn_records *space, record_head *head, cairn_ticket copy) {
    head->place = cairn_gap_take(space, span_for(head->size)) / GRAIN;
    block_mark(head_block(space, head), head_index(space, head), copy);
    touch(space, head);
}

cairn_record_status cairn_body_open(cairn_records *space, cairn_record record, cairn_access access,
                                    void **body) {
    record_head *head;
    TRY(cairn_head_find(space, record, &head));
    TRY(cairn_body_fetch(space, head));
    cairn_head_change(head, flags_for(access), 0);
    touch(space, head);
    *body = head_body(space, head);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_body_create(cairn_records *space, size_t size, cairn_record *record) {
    if (size > CAIRN_RECORD_MAX) return CAIRN_RECORD_INVALID;
    record_head *head;
    TRY(cairn_head_take(space, &head));
    const cairn_record_status status = cairn_space_make_room(space, span_for(size), GAP_ANYWHERE);
    if (status != CAIRN_RECORD_OK) {
        cairn_head_give(space, head);
        return status;
    }
    head->size = (uint16_t)size;
    note_span(space, span_for(size));
    cairn_body_place(space, head, CAIRN_NO_TICKET);
    __builtin_memset(head_body(space, head), 0, size);
    cairn_head_settle(head, head_offset(head));
    *record = head_handle(space, head);
    return CAIRN_RECORD_OK;
}

// Moves the body to a block of `span` bytes if there is room for both, and otherwise pushes its
// neighbours aside.
static bool try_to_widen(cairn_records *space, record_head *head, uint32_t span) {
    if (cairn_gap_gather(space, span, GAP_ANYWHERE)) return cairn_body_relocate(space, head, span);
    const uint32_t old_span = span_for(head->size);
    return cairn_gap_gather(space, span - old_span, GAP_AT_LIMIT) &&
           cairn_gap_insert(space, head_offset(head) + old_span, span - old_span);
}

static cairn_record_status set_size(cairn_records *space, record_head *head, size_t size) {
    const uint32_t old_size = head->size, old_span = span_for(old_size), span = span_for(size);
    if (span > space_limit(space)) return CAIRN_RECORD_NO_MEMORY;
    // Another thread may pin it at any time, and must not lose bytes that it can see.
    while (span > old_span && !try_to_widen(space, head, span))
        TRY(head_is_pinned(head) ? CAIRN_RECORD_PINNED : cairn_space_relieve(space, head));
    if (size < old_size && !cairn_head_claim(head)) return CAIRN_RECORD_PINNED;
    if (size > old_size)
        __builtin_memset((char *)head_body(space, head) + old_size, 0, size - old_size);
    __atomic_store_n(&head->size, (uint16_t)size, __ATOMIC_RELEASE);
    note_span(space, span);
    if (span < old_span) cairn_block_release(space, head_offset(head) + span, old_span - span);
    cairn_head_change(head, PLACE_DIRTY, 0);
    cairn_head_settle(head, head_offset(head));
    touch(space, head);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_body_resize(cairn_records *space, cairn_record record, size_t size) {
    record_head *head;
    TRY(cairn_head_find(space, record, &head));
    if (size > CAIRN_RECORD_MAX) return CAIRN_RECORD_INVALID;
    if (head_is_pinned(head)) return CAIRN_RECORD_PINNED;
    if (size == head->size) return CAIRN_RECORD_OK;
    TRY(cairn_body_fetch(space, head));
    return set_size(space, head, size);
}

static cairn_record_status drop_resident_body(cairn_records *space, record_head *head) {
    if (!cairn_head_claim(head)) return CAIRN_RECORD_PINNED;
    const cairn_record_status status = cairn_copy_discard(space, head_block(space, head)->ticket);
    if (status == CAIRN_RECORD_OK)
        cairn_block_release(space, head_offset(head), span_for(head->size));
    else
        cairn_head_settle(head, head_offset(head));
    return status;
}

cairn_record_status cairn_body_destroy(cairn_records *space, cairn_record record) {
    record_head *head;
    TRY(cairn_head_find(space, record, &head));
    TRY(head_is_away(head) ? cairn_copy_discard(space, head->place)
                           : drop_resident_body(space, head));
    cairn_head_give(space, head);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_record_create(cairn_records *space, size_t size, cairn_record *record) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, cairn_body_create(space, size, record));
}

cairn_record_status cairn_record_resize(cairn_records *space, cairn_record record, size_t size) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, cairn_body_resize(space, record, size));
}

cairn_record_status cairn_record_destroy(cairn_records *space, cairn_record record) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, cairn_body_destroy(space, record));
}
