// Making room by sending the bodies unused for longest to the swap space, and fetching them back.
#include "internal.h"

static cairn_record_status from_store(cairn_store_status status) {
    switch (status) {
    case CAIRN_STORE_OK:
        return CAIRN_RECORD_OK;
    case CAIRN_STORE_FULL:
        return CAIRN_RECORD_STORE_FULL;
    case CAIRN_STORE_IO:
        return CAIRN_RECORD_STORE_IO;
    default:
        return CAIRN_RECORD_STORE_DAMAGED;
    }
}

// Damage to what is being thrown away is no loss.
cairn_record_status cairn_copy_discard(cairn_records *space, cairn_ticket ticket) {
    if (ticket == CAIRN_NO_TICKET) return CAIRN_RECORD_OK;
    const bool failed = cairn_swap_discard(space->swap, ticket) == CAIRN_STORE_IO;
    return failed ? CAIRN_RECORD_STORE_IO : CAIRN_RECORD_OK;
}

static bool is_clean(const cairn_records *space, const record_head *head) {
    return !(head->place & PLACE_DIRTY) && head_block(space, head)->ticket != CAIRN_NO_TICKET;
}

static cairn_record_status drop_outdated_copy(cairn_records *space, const record_head *head) {
    if (is_clean(space, head)) return CAIRN_RECORD_OK;
    TRY(cairn_copy_discard(space, head_block(space, head)->ticket));
    head_block(space, head)->ticket = CAIRN_NO_TICKET;
    return CAIRN_RECORD_OK;
}

static cairn_record_status drop_outdated_copies(cairn_records *space) {
    for (uint32_t at = block_first(space); at < space_limit(space); at = block_next(space, at)) {
        const record_head *const head = block_head(space, at);
        if (head) TRY(drop_outdated_copy(space, head));
    }
    return CAIRN_RECORD_OK;
}

// Sets `*ticket` to an up-to-date copy of a claimed body.
static cairn_record_status save(cairn_records *space, const record_head *head,
                                cairn_ticket *ticket) {
    TRY(drop_outdated_copy(space, head));
    *ticket = head_block(space, head)->ticket;
    if (*ticket != CAIRN_NO_TICKET) return CAIRN_RECORD_OK;
    const void *const body = head_body(space, head);
    const cairn_store_status status = cairn_swap_write(space->swap, body, head->size, ticket);
    if (status != CAIRN_STORE_FULL) return from_store(status);
    TRY(drop_outdated_copies(space));
    return from_store(cairn_swap_write(space->swap, body, head->size, ticket));
}

// Leaves a buried stack segment's ticket with the next newer one, which has never been paged out.
static void hand_over(cairn_records *space, const record_head *head, cairn_ticket ticket) {
    const stack_link *const link = head_body(space, head);
    record_head *const newer = head_at(space, handle_index(link->newer));
    ((stack_link *)head_body(space, newer))->older_ticket = ticket;
    cairn_head_change(newer, 0, PLACE_ANCHOR);
}

// Also succeeds, with nothing done, if the body has just been pinned.
static cairn_record_status page_out(cairn_records *space, record_head *head) {
    if (!cairn_head_claim(head)) return CAIRN_RECORD_OK;
    const uint32_t offset = head_offset(head), span = span_for(head->size);
    cairn_ticket ticket;
    const cairn_record_status status = save(space, head, &ticket);
    if (status != CAIRN_RECORD_OK) {
        cairn_head_settle(head, offset);
        return status;
    }
    if (head->place & PLACE_BURIED) {
        hand_over(space, head, ticket);
        cairn_head_give(space, head);
    } else {
        head->place = ticket;
    }
    // What comes in next often fits this very place, and then nothing need slide.
    cairn_gap_jump(space, offset + span);
    cairn_block_release(space, offset, span);
    space->page_outs++;
    return CAIRN_RECORD_OK;
}

// Among the bodies that are clean, or shorter than `too_long`.
static record_head *least_recent(const cairn_records *space, const record_head *spared,
                                 uint32_t too_long) {
    record_head *oldest = NULL;
    uint32_t oldest_age = 0;
    for (uint32_t at = block_first(space); at < space_limit(space); at = block_next(space, at)) {
        record_head *const head = block_head(space, at);
        if (!head || head == spared || head_is_pinned(head) || (head->place & PLACE_ANCHOR) ||
            (head->size >= too_long && !is_clean(space, head)))
            continue;
        const uint32_t age = block_age(space, block_at(space, at));
        if (age < oldest_age) continue;
        oldest = head;
        oldest_age = age;
    }
    return oldest;
}

cairn_record_status cairn_space_relieve(cairn_records *space, const record_head *spared) {
    if (cairn_dormant_wake(space)) return CAIRN_RECORD_OK;
    record_head *victim = space->swap ? least_recent(space, spared, UINT32_MAX) : NULL;
    if (!victim) return CAIRN_RECORD_NO_MEMORY;
    do {
        const cairn_record_status status = page_out(space, victim);
        if (status != CAIRN_RECORD_STORE_FULL) return status;
        // A clean body needs no room in the store, and a shorter one may find some.
        record_head *const clean = least_recent(space, spared, 0);
        victim = clean ? clean : least_recent(space, spared, victim->size);
    } while (victim);
    return CAIRN_RECORD_STORE_FULL;
}

static bool ends_in_pin(const cairn_records *space) {
    for (uint32_t at = block_first(space); at < space_limit(space); at = block_next(space, at)) {
        const record_head *const head = block_head(space, at);
        if (head && at + block_span(space, at) == space_limit(space)) return head_is_pinned(head);
    }
    return false;
}

cairn_record_status cairn_space_make_room(cairn_records *space, uint32_t span, gap_goal goal) {
    if (span > space_limit(space)) return CAIRN_RECORD_NO_MEMORY;
    while (!cairn_gap_gather(space, span, goal)) {
        if (goal == GAP_AT_LIMIT && ends_in_pin(space)) return CAIRN_RECORD_NO_MEMORY;
        TRY(cairn_space_relieve(space, NULL));
    }
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_body_fetch(cairn_records *space, record_head *head) {
    if (!head_is_away(head)) return CAIRN_RECORD_OK;
    const cairn_ticket ticket = head->place;
    const uint32_t span = span_for(head->size);
    TRY(cairn_space_make_room(space, span, GAP_ANYWHERE));
    cairn_body_place(space, head, ticket);
    const uint32_t offset = head_offset(head);
    const cairn_store_status status =
        cairn_swap_read(space->swap, ticket, head_body(space, head), head->size);
    if (status == CAIRN_STORE_OK) {
        cairn_head_settle(head, offset);
        space->page_ins++;
    } else {
        head->place = ticket;
        cairn_block_release(space, offset, span);
    }
    return from_store(status);
}
