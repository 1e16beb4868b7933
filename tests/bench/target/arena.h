// The RAM that the benchmark plays in: the heap, then a table of blocks and a copy of the
// allocator's static data.
#ifndef BENCH_ARENA_H
#define BENCH_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct live_block {
    uint8_t *start;
    size_t size;
} live_block;

// Call it once, before the allocator has run. Returns the table, which has an entry for each ID.
live_block *arena_divide(size_t id_count);

// Starts the allocator afresh on `size` bytes; false if it declines. Ends the run as skipped if the
// board has too little RAM.
bool arena_open(size_t size);

// Whether `block` lies inside the heap that was opened last.
bool arena_holds(live_block block);

#endif
