// Makes a pointer that outlives its pin point at poison.
#include "../watch.h"
#include "../internal.h"

#include <cairn/layer.h>

void cairn_watch_poison(cairn_records *space, uint32_t offset, uint32_t size) {
    __builtin_memset(space->base + offset, CAIRN_RECORD_POISON, size);
}

void cairn_watch_verify(cairn_records *space, uint32_t offset, uint32_t size) {
    const unsigned char *const bytes = (unsigned char *)space->base + offset;
    for (uint32_t i = 0; i < size; i++) {
        if (bytes[i] == CAIRN_RECORD_POISON) continue;
        cairn_layer_fault(CAIRN_FAULT_DAMAGED, bytes + i, NULL);
        cairn_watch_poison(space, offset, size); // so that it is reported once
        return;
    }
}

// Sliding would put another body where the stale pointer points.
static cairn_record_status move_away(cairn_records *space, cairn_record record) {
    record_head *head;
    TRY(cairn_head_find(space, record, &head));
    if (head_is_away(head) || head_is_pinned(head)) return CAIRN_RECORD_OK;
    const uint32_t span = span_for(head->size);
    if (cairn_gap_gather(space, span, GAP_WITHOUT_SLIDING)) cairn_body_relocate(space, head, span);
    return CAIRN_RECORD_OK;
}

void cairn_watch_unpinned(cairn_records *space, cairn_record record) {
    if (cairn_space_enter(space) == CAIRN_RECORD_OK)
        cairn_space_leave(space, move_away(space, record));
}
