#include "play.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "kernel/trace.h"
#include "packed_trace.h"
#include "tests/bench/subject.h"

#define BLOCK_ALIGNMENT 8u

static void require(bool holds, const packed_operation *operation, const char *otherwise) {
    if (holds) return;
    console_errorf("operation %u: block %u %s\n",
                   (unsigned)(operation - packed_trace.operations) + 1, operation->id, otherwise);
    exit(EXIT_FAILURE);
}

// Never zero, so that it tells a cleared block from a stale one.
static uint8_t stamp_of(const packed_operation *operation) {
    return (uint8_t)(operation->id | 128);
}

static bool ends_hold(live_block block, uint8_t value) {
    return block.size == 0 || (block.start[0] == value && block.start[block.size - 1] == value);
}

static void *call(const packed_operation *operation, live_block old, meter *costs) {
    uintptr_t block = (uintptr_t)old.start, size = operation->size;
    switch (operation->call) {
    case TRACE_ALLOCATE:
        return meter_call(costs, (any_call *)bench_calls.allocate, size, 0, false);
    case TRACE_ZEROED:
        return meter_call(costs, (any_call *)bench_calls.allocate_zeroed, 1, size, true);
    case TRACE_RESIZE:
        return meter_call(costs, (any_call *)bench_calls.resize, block, size, true);
    default:
        meter_call(costs, (any_call *)bench_calls.release, block, 0, false);
        return NULL;
    }
}

static void check_and_stamp(const packed_operation *operation, live_block block, bool copied) {
    uint8_t stamp = stamp_of(operation);
    require(arena_holds(block), operation, "is outside the heap");
    require((uintptr_t)block.start % BLOCK_ALIGNMENT == 0, operation, "is misaligned");
    if (operation->call == TRACE_ZEROED) require(ends_hold(block, 0), operation, "is not cleared");
    if (copied) require(*block.start == stamp, operation, "was not copied");
    block.start[0] = block.start[block.size - 1] = stamp;
}

static bool step(const packed_operation *operation, live_block *entry, meter *costs) {
    if (operation->call == TRACE_RESIZE || operation->call == TRACE_FREE) {
        require(ends_hold(*entry, stamp_of(operation)), operation, "was overwritten");
    }
    bool copies = operation->call == TRACE_RESIZE && entry->size != 0;
    *entry = (live_block){call(operation, *entry, costs), operation->size};
    if (entry->size == 0) return true;
    if (entry->start == NULL) return false;
    check_and_stamp(operation, *entry, copies);
    return true;
}

bool play_trace(live_block *blocks, meter *costs) {
    for (uint32_t i = 0; i < packed_trace.count; i++) {
        const packed_operation *operation = &packed_trace.operations[i];
        if (!step(operation, &blocks[operation->id], costs)) return false;
    }
    return true;
}
