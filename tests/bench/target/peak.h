#ifndef BENCH_PEAK_H
#define BENCH_PEAK_H

#include <stddef.h>

// Fills the open heap of `size` bytes to 95% with blocks of mixed sizes, then frees them all. Ends
// the run if the allocator refuses before that.
void peak_pass(size_t size);

#endif
