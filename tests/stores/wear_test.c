// Measures the figures in docs/stores.md.
#include "bodies.h"
#include "bytes.h"
#include "test.h"

#define BLOCKS 200
#define BODY_SIZE 256
#define REWRITES 30000

// Stores `count` bodies, then rewrites random ones among the first `changing`.
static void measure(uint32_t count, uint32_t changing, uint32_t erase_limit) {
    nor_store nor;
    bodies set;
    bodies_init(&set, new_nor(&nor, 4, KIB, BLOCKS), count, BODY_SIZE);
    for (uint32_t slot = 0; slot < count; slot++) EXPECT_OK(bodies_write(&set, slot, BODY_SIZE));
    const cairn_swap_stats before = set.swap.stats;
    for (uint32_t i = 0; i < REWRITES; i++) {
        const uint32_t slot = rng_below(&set.random, changing);
        EXPECT_OK(bodies_discard(&set, slot));
        EXPECT_OK(bodies_write(&set, slot, BODY_SIZE));
    }

    size_t least = SIZE_MAX, most = 0;
    for (uint32_t block = 0; block < BLOCKS; block++) {
        least = smaller_of(least, nor.wear[block]);
        most = larger_of(most, nor.wear[block]);
    }
    const cairn_swap_stats *const after = &set.swap.stats;
    const uint32_t erases = (after->erases - before.erases) / (REWRITES / 1000);
    test_report("per cent used", after->used * 100 / after->capacity);
    test_report("bytes programmed per write", (after->programmed - before.programmed) / REWRITES);
    test_report("erases per 1,000 writes", erases);
    test_report("erases of the least worn block", least);
    test_report("erases of the most worn block", most);
    EXPECT_LE(erases, erase_limit);
    EXPECT_LE(most - least, 20);
    bodies_finish(&set);
}

TEST(wear, of_100_bodies) { measure(100, 100, 290); }
TEST(wear, of_400_bodies) { measure(400, 400, 340); }
TEST(wear, of_550_bodies) { measure(550, 550, 560); }
TEST(wear, of_1_body_among_400) { measure(400, 1, 320); }
