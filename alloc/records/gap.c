// Allocation and compaction are one mechanism. Bodies are cut from the gap, which grows by
// travelling up the space: it swallows holes, and bodies slide down across it.
#include "internal.h"
#include "watch.h"

static void hole_make(cairn_records *space, uint32_t offset, uint32_t span) {
    cairn_watch_verify(space, offset, sizeof(block_header));
    block_mark(block_at(space, offset), OWNER_HOLE, span / GRAIN);
}

void cairn_block_release(cairn_records *space, uint32_t offset, uint32_t span) {
    cairn_watch_poison(space, offset, span);
    space->free += span;
    space->swept = false;
    if (offset + span == space->gap)
        space->gap = offset;
    else
        hole_make(space, offset, span);
}

uint32_t cairn_gap_take(cairn_records *space, uint32_t span) {
    const uint32_t offset = space->gap;
    cairn_watch_verify(space, offset, span);
    space->gap += span;
    space->free -= span;
    return offset;
}

void cairn_gap_jump(cairn_records *space, uint32_t offset) {
    if (gap_size(space) != 0) hole_make(space, space->gap, gap_size(space));
    space->gap = space->gap_end = offset;
}

// Compaction spends its time here, and a small C library's memmove takes a byte at a time.
static void copy_down(void *to, const void *from, uint32_t span) {
    typedef uint64_t __attribute__((may_alias)) grain;
    grain *target = to;
    for (const grain *source = from, *const end = source + span / GRAIN; source != end;)
        *target++ = *source++;
}

// Moves the claimed body that follows the gap to the gap's start.
static void slide(cairn_records *space, record_head *head, uint32_t span) {
    const uint32_t exchanged = gap_size(space) < span ? gap_size(space) : span;
    cairn_watch_verify(space, space->gap, exchanged);
    copy_down(space->base + space->gap, space->base + space->gap_end, span);
    cairn_head_settle(head, space->gap);
    space->gap += span;
    space->gap_end += span;
    cairn_watch_poison(space, space->gap_end - exchanged, exchanged);
}

// What it costs to pass the block that follows the gap.
static uint32_t advance_cost(const cairn_records *space) {
    const record_head *const head = block_head(space, space->gap_end);
    return head && !head_is_pinned(head) && gap_size(space) != 0 ? span_for(head->size) : GRAIN;
}

static void advance(cairn_records *space, bool may_slide) {
    const uint32_t offset = space->gap_end, span = block_span(space, offset);
    record_head *const head = block_head(space, offset);
    if (block_owner(block_at(space, offset)) == OWNER_HOLE) {
        cairn_watch_poison(space, offset, sizeof(block_header));
        space->gap_end += span;
    } else if (head && may_slide && gap_size(space) != 0 && cairn_head_claim(head)) {
        slide(space, head, span);
    } else {
        cairn_gap_jump(space, offset + span);
    }
}

static bool gap_is_at_limit(const cairn_records *space) {
    return space->gap_end == space_limit(space);
}

// One whole pass from the base gathers every hole that no pin holds back.
bool cairn_gap_gather(cairn_records *space, uint32_t span, gap_goal goal) {
    if (space->free < span) return false;
    bool wrapped = false;
    while (gap_size(space) < span || (goal == GAP_AT_LIMIT && !gap_is_at_limit(space))) {
        space->swept = false;
        if (!gap_is_at_limit(space)) {
            advance(space, goal != GAP_WITHOUT_SLIDING);
        } else {
            if (wrapped) return false;
            wrapped = true;
            cairn_gap_jump(space, 0);
        }
    }
    return true;
}

bool cairn_body_relocate(cairn_records *space, record_head *head, uint32_t span) {
    if (!cairn_head_claim(head)) return false;
    const uint32_t from = head_offset(head), old_span = span_for(head->size);
    const uint32_t to = cairn_gap_take(space, span);
    copy_down(space->base + to, space->base + from, old_span);
    cairn_head_settle(head, to);
    cairn_block_release(space, from, old_span);
    return true;
}

// Claims the bodies from `offset` up to the gap. Returns where it had to stop.
static uint32_t claim_up_to_gap(cairn_records *space, uint32_t offset) {
    for (; offset < space->gap; offset += block_span(space, offset)) {
        record_head *const head = block_head(space, offset);
        const bool is_hole = block_owner(block_at(space, offset)) == OWNER_HOLE;
        if (head ? !cairn_head_claim(head) : !is_hole) break;
    }
    return offset;
}

static void settle_range(cairn_records *space, uint32_t offset, uint32_t end) {
    for (; offset < end; offset += block_span(space, offset)) {
        record_head *const head = block_head(space, offset);
        if (head) cairn_head_settle(head, offset);
    }
}

// Takes `span` bytes from the gap, and moves the blocks between so that they appear at `offset`.
bool cairn_gap_insert(cairn_records *space, uint32_t offset, uint32_t span) {
    const uint32_t end = claim_up_to_gap(space, offset);
    if (end != space->gap) {
        settle_range(space, offset, end);
        return false;
    }
    cairn_gap_take(space, span);
    __builtin_memmove(space->base + offset + span, space->base + offset, end - offset);
    settle_range(space, offset + span, end + span);
    return true;
}

// `swept` says that this pass began at the base, and that nothing has been freed since.
static bool compact(cairn_records *space, size_t budget) {
    for (bool first = true;; first = false) {
        if (gap_is_at_limit(space)) {
            const bool done = space->swept || gap_size(space) == space->free;
            space->swept = !done;
            if (done) return true;
            cairn_gap_jump(space, 0);
        }
        const uint32_t cost = advance_cost(space);
        if (cost > budget && !first) return false;
        budget -= cost < budget ? cost : budget;
        advance(space, true);
    }
}

cairn_record_status cairn_records_compact(cairn_records *space, size_t budget, bool *done) {
    TRY(cairn_space_enter(space));
    *done = compact(space, budget);
    return cairn_space_leave(space, CAIRN_RECORD_OK);
}
