// Carries out a trace's operations through malloc(), verifies each block, and keeps the figures.
#ifndef KERNEL_APP_PLAYER_H
#define KERNEL_APP_PLAYER_H

#include "kernel/app/slots.h"
#include "kernel/trace.h"

typedef enum player_outcome {
    PLAYER_DONE,
    PLAYER_REFUSED,     // the heap had no room; the trace can go on
    PLAYER_ID_IN_USE,   // the trace is wrong
    PLAYER_ID_NOT_LIVE, // the trace is wrong
    PLAYER_TABLE_FULL,
    PLAYER_BAD_BLOCK, // the heap is wrong: the block is misaligned, or has the wrong contents
} player_outcome;

// Starts as zeros but for the table. The counter must be running (kernel/counter.h).
typedef struct player {
    slot_table table;
    unsigned operations, refusals;
    size_t live, live_peak;    // bytes asked for and served
    uintptr_t lowest, highest; // the span that blocks have touched, headers included
    uint64_t cost;             // counted inside the calls
} player;

player_outcome player_step(player *self, const trace_operation *operation);

// A live block that has lost its contents, or null.
const slot *player_find_damage(const player *self);

#endif
