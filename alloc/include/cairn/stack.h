// A stack of activation records, in segments of a record space. Its oldest segments page out first,
// heads and all, so its depth is limited by the store and not by RAM.
//
// A stack belongs to one thread. Its calls fail as those in <cairn/records.h> do, and then leave
// its frames as they were. It needs RAM for one segment and two heads.
#ifndef CAIRN_STACK_H
#define CAIRN_STACK_H

#include <cairn/records.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_STACK_SEGMENT_OVERHEAD 16u
#define CAIRN_FRAME_OVERHEAD 8u // a frame takes this, plus its locals rounded up to 8

// Only `depth` is public, to read.
typedef struct cairn_stack {
    size_t depth; // frames
    cairn_records *space;
    cairn_record top;
    uint32_t used, segment_size;
} cairn_stack;

// The newest frame, while it is pinned.
typedef struct cairn_frame {
    uint32_t *resume; // where to go on, in the program's own terms
    void *locals;     // 8-aligned
    size_t size;
} cairn_frame;

// Makes an empty stack, which takes no room. CAIRN_RECORD_INVALID unless `segment_size` is at most
// CAIRN_RECORD_MAX, and enough for the two overheads above.
cairn_record_status cairn_stack_init(cairn_stack *stack, cairn_records *space, size_t segment_size);

// Adds a frame whose `size` bytes of locals are copied from `locals`, or are zero if that is null.
// CAIRN_RECORD_INVALID if no segment could hold it; _PINNED while a frame is pinned.
cairn_record_status cairn_stack_push(cairn_stack *stack, uint32_t resume, const void *locals,
                                     size_t size);

// Removes the newest frame. CAIRN_RECORD_INVALID if there is none; _PINNED while it is pinned.
cairn_record_status cairn_stack_pop(cairn_stack *stack);

// As cairn_record_pin and cairn_record_unpin, for the newest frame. CAIRN_RECORD_INVALID if there
// is none to pin.
cairn_record_status cairn_stack_pin(cairn_stack *stack, cairn_access access, cairn_frame *frame);
cairn_record_status cairn_stack_unpin(cairn_stack *stack);

// Removes every frame, reading back those that are paged out, and leaves the stack taking no room.
// After a failure the older frames remain.
cairn_record_status cairn_stack_clear(cairn_stack *stack);

#ifdef __cplusplus
}
#endif
#endif
