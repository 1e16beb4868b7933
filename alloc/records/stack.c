// The activation stack. Only the top segment is an ordinary record. Each segment's link leads to
// the next older one: by handle while that is resident, and by ticket once paging.c has sent it
// out.
#include "internal.h"

#include <cairn/stack.h>

// Follows the locals, so that the newest frame can be found from the end of a segment's used bytes.
typedef struct frame_trailer {
    uint32_t resume, size;
} frame_trailer;

_Static_assert(sizeof(stack_link) == CAIRN_STACK_SEGMENT_OVERHEAD, "a link's size");
_Static_assert(sizeof(frame_trailer) == CAIRN_FRAME_OVERHEAD, "a trailer's size");

static uint32_t frame_span(size_t size) { return rounded(size) + sizeof(frame_trailer); }
static uint32_t capacity(const cairn_stack *stack) {
    return stack->segment_size - sizeof(stack_link);
}

static record_head *head_of(const cairn_stack *stack, cairn_record segment) {
    return head_at(stack->space, handle_index(segment));
}

static frame_trailer *last_trailer(const cairn_stack *stack, void *segment) {
    return (frame_trailer *)(void *)((char *)segment + sizeof(stack_link) + stack->used) - 1;
}

static cairn_frame newest_frame(const cairn_stack *stack, void *segment) {
    frame_trailer *const trailer = last_trailer(stack, segment);
    return (cairn_frame){&trailer->resume, (char *)trailer - rounded(trailer->size), trailer->size};
}

// Puts the old top under the new segment `newer`, which is resident.
static void bury(cairn_stack *stack, cairn_record newer) {
    record_head *const older = head_of(stack, stack->top);
    stack_link *const link = head_body(stack->space, head_of(stack, newer));
    link->older_used = stack->used;
    if (head_is_away(older)) {
        link->older_ticket = older->place;
        cairn_head_give(stack->space, older);
        return;
    }
    link->older = stack->top;
    // A stored copy stays good without this, as nothing reads it there.
    ((stack_link *)head_body(stack->space, older))->newer = newer;
    cairn_head_change(older, PLACE_BURIED, 0);
    cairn_head_change(head_of(stack, newer), PLACE_ANCHOR, 0);
}

static cairn_record_status add_segment(cairn_stack *stack) {
    cairn_record segment;
    TRY(cairn_body_create(stack->space, stack->segment_size, &segment));
    if (stack->top != CAIRN_NO_RECORD) bury(stack, segment);
    stack->top = segment;
    stack->used = 0;
    return CAIRN_RECORD_OK;
}

// Gives a head to a paged-out segment. One is idle, as the top has just been destroyed.
static cairn_record_status adopt(cairn_stack *stack, cairn_ticket ticket) {
    record_head *head;
    TRY(cairn_head_take(stack->space, &head));
    head->size = (uint16_t)stack->segment_size;
    head->place = ticket;
    stack->top = head_handle(stack->space, head);
    return CAIRN_RECORD_OK;
}

// Replaces the empty top segment by the one below it, if any.
static cairn_record_status drop_segment(cairn_stack *stack) {
    void *segment;
    TRY(cairn_body_open(stack->space, stack->top, CAIRN_READ, &segment));
    const stack_link link = *(stack_link *)segment;
    const bool older_is_resident = (head_of(stack, stack->top)->place & PLACE_ANCHOR) != 0;
    TRY(cairn_body_destroy(stack->space, stack->top));
    stack->top = older_is_resident ? link.older : CAIRN_NO_RECORD;
    stack->used = link.older_used;
    if (older_is_resident)
        cairn_head_change(head_of(stack, link.older), 0, PLACE_BURIED);
    else if (link.older_ticket != CAIRN_NO_TICKET)
        return adopt(stack, link.older_ticket);
    return CAIRN_RECORD_OK;
}

// A pop leaves an empty segment in place, so that it cannot fail after it has removed its frame.
static cairn_record_status reach_newest_frame(cairn_stack *stack) {
    if (stack->depth == 0) return CAIRN_RECORD_INVALID;
    while (stack->used == 0) TRY(drop_segment(stack));
    return CAIRN_RECORD_OK;
}

static bool is_pinned(const cairn_stack *stack) {
    return stack->top != CAIRN_NO_RECORD && head_is_pinned(head_of(stack, stack->top));
}

static cairn_record_status push(cairn_stack *stack, uint32_t resume, const void *locals,
                                size_t size) {
    if (size > capacity(stack) - sizeof(frame_trailer)) return CAIRN_RECORD_INVALID;
    if (is_pinned(stack)) return CAIRN_RECORD_PINNED;
    if (stack->top == CAIRN_NO_RECORD || frame_span(size) > capacity(stack) - stack->used)
        TRY(add_segment(stack));
    void *segment;
    TRY(cairn_body_open(stack->space, stack->top, CAIRN_WRITE, &segment));
    stack->used += frame_span(size);
    stack->depth++;
    *last_trailer(stack, segment) = (frame_trailer){resume, (uint32_t)size};
    void *const place = newest_frame(stack, segment).locals;
    if (locals)
        __builtin_memcpy(place, locals, size);
    else
        __builtin_memset(place, 0, size);
    return CAIRN_RECORD_OK;
}

static cairn_record_status pop(cairn_stack *stack) {
    if (is_pinned(stack)) return CAIRN_RECORD_PINNED;
    TRY(reach_newest_frame(stack));
    void *segment;
    TRY(cairn_body_open(stack->space, stack->top, CAIRN_READ, &segment));
    const uint32_t size = last_trailer(stack, segment)->size;
    if (size > stack->used - sizeof(frame_trailer)) return CAIRN_RECORD_CORRUPT;
    stack->used -= frame_span(size);
    stack->depth--;
    return CAIRN_RECORD_OK;
}

static cairn_record_status clear(cairn_stack *stack) {
    while (stack->depth != 0) TRY(pop(stack));
    while (stack->top != CAIRN_NO_RECORD) TRY(drop_segment(stack));
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_stack_init(cairn_stack *stack, cairn_records *space,
                                     size_t segment_size) {
    if (segment_size < sizeof(stack_link) + sizeof(frame_trailer) ||
        segment_size > CAIRN_RECORD_MAX)
        return CAIRN_RECORD_INVALID;
    *stack = (cairn_stack){.space = space, .segment_size = (uint32_t)segment_size / GRAIN * GRAIN};
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_stack_push(cairn_stack *stack, uint32_t resume, const void *locals,
                                     size_t size) {
    TRY(cairn_space_enter(stack->space));
    return cairn_space_leave(stack->space, push(stack, resume, locals, size));
}

cairn_record_status cairn_stack_pop(cairn_stack *stack) {
    TRY(cairn_space_enter(stack->space));
    return cairn_space_leave(stack->space, pop(stack));
}

cairn_record_status cairn_stack_clear(cairn_stack *stack) {
    TRY(cairn_space_enter(stack->space));
    return cairn_space_leave(stack->space, clear(stack));
}

cairn_record_status cairn_stack_pin(cairn_stack *stack, cairn_access access, cairn_frame *frame) {
    TRY(cairn_space_enter(stack->space));
    TRY(cairn_space_leave(stack->space, reach_newest_frame(stack)));
    void *segment;
    TRY(cairn_record_pin(stack->space, stack->top, access, &segment));
    *frame = newest_frame(stack, segment);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_stack_unpin(cairn_stack *stack) {
    if (stack->top == CAIRN_NO_RECORD) return CAIRN_RECORD_NOT_PINNED;
    return cairn_record_unpin(stack->space, stack->top);
}
