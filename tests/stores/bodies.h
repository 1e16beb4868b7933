// A swap space, and a model of the bodies in it.
#ifndef TESTS_STORES_BODIES_H
#define TESTS_STORES_BODIES_H

#include "nor.h"
#include "random.h"

#include <cairn/swap.h>

#define EXPECT_OK(call) EXPECT_EQ(call, CAIRN_STORE_OK)

typedef struct body {
    cairn_ticket ticket;
    uint32_t size;
    unsigned tag;
} body;

typedef struct bodies {
    cairn_swap swap;
    body *slots;
    uint32_t count, largest;
    uint8_t *buffer;
    unsigned tags;
    rng random;
} bodies;

// These two take their memory from the arena.
cairn_store *new_nor(nor_store *nor, uint32_t unit, uint32_t block_size, uint32_t block_count);
void bodies_init(bodies *set, cairn_store *store, uint32_t count, uint32_t largest);

// Writes a new body into an empty slot.
cairn_store_status bodies_write(bodies *set, uint32_t slot, uint32_t size);
cairn_store_status bodies_discard(bodies *set, uint32_t slot);

// Fails the case if a read succeeds with the wrong bytes.
cairn_store_status bodies_read(bodies *set, uint32_t slot);

// Verifies and replaces a random body, unless the store is full.
void bodies_step(bodies *set);

void bodies_verify(bodies *set);

// Verifies and discards every body, and expects that to free all the space.
void bodies_finish(bodies *set);

#endif
