// What the files of the record space offer each other. All but the first group are for the call
// that has the space.
#ifndef CAIRN_RECORDS_INTERNAL_H
#define CAIRN_RECORDS_INTERNAL_H

#include "layout.h"

// Returns from the calling function if `call` fails.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const cairn_record_status tried = (call);                                                  \
        if (tried != CAIRN_RECORD_OK) return tried;                                                \
    } while (0)

// exclusion.c. Leaving passes `status` on.
cairn_record_status cairn_space_enter(cairn_records *space);
cairn_record_status cairn_space_leave(cairn_records *space, cairn_record_status status);
bool cairn_head_claim(record_head *head);                   // false if it is pinned
void cairn_head_settle(record_head *head, uint32_t offset); // ends a claim, and keeps the flags
void cairn_head_change(record_head *head, uint32_t set, uint32_t clear);

// heads.c. A head is taken, and given back, away.
cairn_record_status cairn_head_find(const cairn_records *space, cairn_record record,
                                    record_head **head);
cairn_record_status cairn_head_take(cairn_records *space, record_head **head);
void cairn_head_give(cairn_records *space, record_head *head);
void cairn_head_add(cairn_records *space); // out of a gap at the limit

// gap.c
typedef enum gap_goal { GAP_ANYWHERE, GAP_AT_LIMIT, GAP_WITHOUT_SLIDING } gap_goal;
bool cairn_gap_gather(cairn_records *space, uint32_t span, gap_goal goal);
uint32_t cairn_gap_take(cairn_records *space, uint32_t span);
void cairn_gap_jump(cairn_records *space, uint32_t offset); // to a block, or the limit
void cairn_block_release(cairn_records *space, uint32_t offset, uint32_t span);
// These two need the gap to hold `span`, and are false if a pin is in the way.
bool cairn_body_relocate(cairn_records *space, record_head *head, uint32_t span);
bool cairn_gap_insert(cairn_records *space, uint32_t offset, uint32_t span);

// dormant.c: makes one dormant block free again, if it can.
bool cairn_dormant_wake(cairn_records *space);

// paging.c. Relieving frees some bytes, but not those of `spared`.
cairn_record_status cairn_space_relieve(cairn_records *space, const record_head *spared);
cairn_record_status cairn_space_make_room(cairn_records *space, uint32_t span, gap_goal goal);
cairn_record_status cairn_body_fetch(cairn_records *space, record_head *head);
cairn_record_status cairn_copy_discard(cairn_records *space, cairn_ticket ticket);

// record.c: the public calls' work.
cairn_record_status cairn_body_create(cairn_records *space, size_t size, cairn_record *record);
cairn_record_status cairn_body_resize(cairn_records *space, cairn_record record, size_t size);
cairn_record_status cairn_body_destroy(cairn_records *space, cairn_record record);
// Makes the gap's first bytes the body of an away head, which stays claimed.
void cairn_body_place(cairn_records *space, record_head *head, cairn_ticket copy);
// A use without a pin: `*body` is valid until the next call that needs room.
cairn_record_status cairn_body_open(cairn_records *space, cairn_record record, cairn_access access,
                                    void **body);

#endif
