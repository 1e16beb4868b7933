// A simple model of a heap: a table of the live blocks, against which every answer is checked.
#ifndef MODEL_H
#define MODEL_H

#include "platform.h"
#include "rig.h"

typedef enum operation {
    OP_ALLOC,
    OP_ALLOC_ZEROED,
    OP_ALLOC_ALIGNED,
    OP_ALLOC_IN_REGION,
    OP_ALLOC_NEAR,
    OP_RESIZE,
    OP_RESIZE_ZEROED,
    OP_RESIZE_ALIGNED,
    OP_FREE,
    OP_TRIM,
} operation;

typedef struct request {
    operation op;
    size_t slot; // empty to allocate, live to resize or free
    size_t size;
    size_t alignment;    // for the calls that take one; otherwise zero
    unsigned attributes; // for OP_ALLOC_IN_REGION
    const void *near;    // for OP_ALLOC_NEAR
} request;

typedef struct slot {
    uint8_t *block; // null if empty
    size_t size;    // as requested
    size_t usable;  // all of it holds the pattern for `tag`
    uint8_t tag;
    uint8_t attributes;
    bool busy; // in the hands of a call that was interrupted
} slot;

typedef struct model {
    rig *rig;
    slot *slots;
    size_t slot_count;

    // Called around each heap call in thread mode, so that interrupts arrive only inside the heap.
    platform_routine *before_call;
    platform_routine *after_call;
    // Set if interrupts or failing commits can excuse a refusal, and hide a peak from the model.
    bool disturbed;

    size_t used;
    size_t peak_at_least; // the two differ after a block may have slid
    size_t peak_at_most;
    size_t failures;
    size_t needless_failures; // plain requests that some gap would have fitted
    uint8_t *freed[8];        // recent blocks whose memory was not handed out again
    size_t freed_count;
    uint8_t last_tag;
} model;

// The heap must have no live blocks, and all its regions and pages.
model *model_new(rig *heap_rig, size_t slot_count);

// Makes the request and checks the answer. False if it was refused. An interrupt may call it for a
// slot that is not busy.
bool model_apply(model *self, request wanted);

void model_free_all(model *self);

// Compares the blocks and their contents with the model, and runs the integrity check. It merges
// nothing, so that blocks can stay unmerged over many steps.
void model_audit_blocks(const model *self);

// Compares the statistics with the model, which merges whatever was put off.
void model_audit_stats(model *self);

// Tries `largest` to the byte, then resets the peaks.
void model_audit_largest(model *self);

// Frees the recently freed blocks again, and expects a fault for each.
void model_audit_second_frees(const model *self);

// Expects that the heap had no room that it promises to find.
void model_audit_refusal(model *self, const request *refused);

#endif
