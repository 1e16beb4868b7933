// Counts what passes through to the parent, holds it to a quota, and fails requests on demand.
//
// Safe in interrupts if the parent is, and adds constant time to each call and nothing to a block.
// A request is an allocation, or a resize past the block's usable size. Nothing uses floating
// point.
#ifndef CAIRN_COUNTING_H
#define CAIRN_COUNTING_H

#include <cairn/allocator.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_NO_QUOTA SIZE_MAX

typedef struct cairn_tally {
    uint64_t count;
    uint64_t bytes;
} cairn_tally;

typedef struct cairn_counts {
    cairn_tally live;   // blocks, by usable size
    cairn_tally total;  // requests served, by the size asked for
    cairn_tally failed; // requests refused, here or by the parent; an overflow counts as SIZE_MAX
    size_t live_peak;   // the most live bytes
    size_t mean;        // of the sizes in `total`, rounded down
    size_t deviation;   // their standard deviation as a population, to within one byte
    uintptr_t lowest;   // the first usable byte that was ever handed out; zero before any
    uintptr_t highest;  // the last
} cairn_counts;

// Only `allocator` is public.
typedef struct cairn_counting {
    cairn_allocator allocator;
    size_t quota;
    size_t promised; // to requests that are with the parent now
    size_t countdown;
    struct cairn_counting_sums {
        size_t live_count, live_bytes, live_peak;
        uintptr_t lowest, highest;
        cairn_tally total, failed;
        uint64_t squares_low, squares_high;
    } sums;
} cairn_counting;

// Returns &counting->allocator, with all counts zero and no quota.
cairn_allocator *cairn_counting_init(cairn_counting *counting, cairn_allocator *parent);

// The figures at one instant. Interrupts are masked only while the sums are copied.
cairn_counts cairn_counting_read(const cairn_counting *counting);

// Refuses any request whose size, added to the other live bytes, exceeds `bytes`. As the parent
// rounds sizes up, the live bytes can pass the quota by the rounding of the last requests served.
void cairn_counting_set_quota(cairn_counting *counting, size_t bytes);

// Refuses the `n`th request from now, and only that one: 1 is the next. Zero cancels.
void cairn_counting_fail_nth(cairn_counting *counting, size_t n);

#ifdef __cplusplus
}
#endif
#endif
