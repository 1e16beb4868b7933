#include "peak.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "tests/bench/subject.h"
#include <cairn/heap.h>

#define FILL_PERCENT 95u
#define SIZE_CLASSES 31u
#define CHAINS 2u
#define CALM_BURSTS 200u
#define CALM_BURST_BLOCKS 50u

typedef struct link {
    struct link *next;
} link;

// With its header, each takes a multiple of 8 bytes, so that none is lost to rounding.
static size_t nth_size(size_t n) { return 16 + n * 7 % SIZE_CLASSES * 8 - CAIRN_BLOCK_OVERHEAD; }

static link *prepend(link *chain, size_t size) {
    link *block = bench_calls.allocate(size);
    if (block == NULL) {
        console_errorf("the heap cannot be filled to %u%%\n", FILL_PERCENT);
        exit(EXIT_FAILURE);
    }
    block->next = chain;
    return block;
}

static void release_all(link *chain) {
    while (chain != NULL) {
        link *next = chain->next;
        bench_calls.release(chain);
        chain = next;
    }
}

// What the peak costs is allowed to last for a while, and this is that while.
static void calm_down(void) {
    for (size_t burst = 0; burst < CALM_BURSTS; burst++) {
        link *chain = NULL;
        for (size_t n = 0; n < CALM_BURST_BLOCKS; n++) chain = prepend(chain, nth_size(n));
        release_all(chain);
    }
}

// Neighbours go on different chains, so that the heap is full of holes half-way through.
void peak_pass(size_t size) {
    link *chains[CHAINS] = {0};
    for (size_t n = 0, taken = 0; taken < size / 100 * FILL_PERCENT; n++) {
        chains[n % CHAINS] = prepend(chains[n % CHAINS], nth_size(n));
        taken += nth_size(n) + CAIRN_BLOCK_OVERHEAD;
    }
    for (size_t i = 0; i < CHAINS; i++) release_all(chains[i]);
    calm_down();
}
