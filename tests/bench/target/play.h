// Plays the packed trace through the allocator.
#ifndef BENCH_PLAY_H
#define BENCH_PLAY_H

#include "arena.h"
#include "meter.h"

// Plays it once on the open heap, counting into `costs` unless that is null. False at the first
// refusal. A block that is misaligned, outside the heap or damaged at either end ends the run.
bool play_trace(live_block *blocks, meter *costs);

#endif
