// A store for tests. It fails the case if a unit is programmed twice or before an erase, counts
// what is asked of it, and has the faults of real flash on demand.
#ifndef TESTS_STORES_NOR_H
#define TESTS_STORES_NOR_H

#include <cairn/store.h>

// The bytes that nor_init needs, aligned for uint32_t.
#define NOR_MEMORY(unit, block_size, block_count)                                                  \
    ((size_t)(block_count) * (4u + (block_size) + ((block_size) / (unit) + 7u) / 8u))

typedef struct nor_store {
    cairn_store store;
    uint8_t *bytes; // the contents, for a test to damage
    uint32_t *wear; // erases of each block
    uint32_t reads, programs, erases, syncs;

    // A call that fails returns CAIRN_STORE_IO. A program is then torn, an erase half done, and a
    // read's buffer full of noise.
    uint32_t fail_in;  // unless zero, counts calls down, and fails the one that takes it to zero
    bool stays_broken; // that failure sets `broken`, as a power cut would
    bool broken;       // every call fails, and the contents do not change

    uint8_t *erased; // a bit for each unit
    uint32_t noise;
} nor_store;

// The store starts full of noise, with no block erased.
cairn_store *nor_init(nor_store *self, cairn_store_geometry geometry, void *memory);

#endif
