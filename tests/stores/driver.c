#include "driver.h"
#include "bodies.h"
#include "bytes.h"
#include "test.h"

#define PART ((size_t)2 * CAIRN_STORE_UNIT_MAX)

// Used from its second byte, as a buffer may have any alignment.
static _Alignas(4) uint8_t buffer[1 + PART];

static const uint8_t *read_part(cairn_store *store, uint32_t address) {
    EXPECT_OK(cairn_store_read(store, address, buffer + 1, PART));
    return buffer + 1;
}

// Backwards, as units may be programmed in any order.
static void fill_block(cairn_store *store, uint32_t block) {
    const uint32_t size = store->geometry.block_size;
    EXPECT_OK(cairn_store_erase(store, block));
    for (uint32_t address = (block + 1) * size; address != block * size;) {
        address -= PART;
        EXPECT(bytes_all_equal(read_part(store, address), PART, CAIRN_STORE_ERASED));
        pattern_fill(buffer + 1, PART, address / PART);
        EXPECT_OK(cairn_store_program(store, address, buffer + 1, PART));
    }
}

static void check_blocks_are_separate(cairn_store *store) {
    for (uint32_t block = 0; block < store->geometry.block_count; block++) fill_block(store, block);
    fill_block(store, 1);
    EXPECT_OK(cairn_store_sync(store));
    for (uint32_t address = 0; address < cairn_store_size(store->geometry); address += PART) {
        EXPECT(pattern_holds(read_part(store, address), PART, address / PART));
    }
    const uint8_t fourth = read_part(store, 0)[3];
    EXPECT_EQ(read_part(store, 3)[0], fourth);
}

void driver_check(cairn_store *store) {
    check_blocks_are_separate(store);
    bodies set;
    bodies_init(&set, store, 12, 200);
    for (unsigned step = 0; step < 300; step++) bodies_step(&set);
    EXPECT(set.swap.stats.erases > store->geometry.block_count);
    bodies_verify(&set);
}
