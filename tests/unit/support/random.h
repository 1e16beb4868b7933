// A seeded generator (xorshift), the same on every machine.
#ifndef RANDOM_H
#define RANDOM_H

#include <stdbool.h>
#include <stdint.h>

typedef struct rng {
    uint32_t state;
} rng;

static inline rng rng_seeded(uint32_t seed) { return (rng){(seed * 0x9E3779B9u) | 1u}; }

static inline uint32_t rng_below(rng *random, uint32_t limit) {
    random->state ^= random->state << 13;
    random->state ^= random->state >> 17;
    random->state ^= random->state << 5;
    return (random->state >> 4) % limit;
}

static inline bool rng_one_in(rng *random, uint32_t odds) { return rng_below(random, odds) == 0; }

#endif
