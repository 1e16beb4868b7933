#include "../../alloc/records/store_checksum.h"
#include "arena.h"
#include "bodies.h"
#include "bytes.h"
#include "driver.h"
#include "test.h"

#include <string.h>

static uint32_t size_of(uint32_t unit, uint32_t block_size, uint32_t block_count) {
    return cairn_store_size((cairn_store_geometry){unit, block_size, block_count});
}

TEST(store, a_geometry_has_a_size_only_if_it_keeps_the_rules) {
    EXPECT_EQ(size_of(1, 3, 5), 15);
    EXPECT_EQ(size_of(32, 65536, 65535), 0xffff0000);
    EXPECT_EQ(size_of(32, 65536, 65537), 0);
    EXPECT_EQ(size_of(0, 256, 4) | size_of(3, 768, 4) | size_of(64, 256, 4), 0);
    EXPECT_EQ(size_of(8, 260, 4) | size_of(8, 0, 4) | size_of(8, 256, 0), 0);
}

TEST(store, bad_and_empty_ranges_never_reach_the_driver) {
    nor_store nor;
    cairn_store *const store = new_nor(&nor, 8, 256, 2);
    uint8_t data[16] = {0};
    EXPECT_EQ(cairn_store_read(store, 511, data, 2), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_read(store, 513, data, 0), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_read(store, 8, data, SIZE_MAX), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_program(store, 4, data, 8), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_program(store, 8, data, 12), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_program(store, 248, data, 16), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_program(store, 512, data, 8), CAIRN_STORE_INVALID);
    EXPECT_EQ(cairn_store_erase(store, 2), CAIRN_STORE_INVALID);
    EXPECT_OK(cairn_store_read(store, 512, NULL, 0));
    EXPECT_OK(cairn_store_program(store, 512, NULL, 0));
    EXPECT_EQ(nor.reads + nor.programs + nor.erases, 0);
}

TEST(store, sync_reports_the_drivers_error) {
    nor_store nor;
    cairn_store *const store = new_nor(&nor, 8, 256, 2);
    nor.fail_in = 1;
    EXPECT_EQ(cairn_store_sync(store), CAIRN_STORE_IO);
    EXPECT_OK(cairn_store_sync(store));
}

TEST(store, each_status_has_its_own_phrase) {
    for (int a = CAIRN_STORE_OK; a <= CAIRN_STORE_INVALID; a++) {
        for (int b = a + 1; b <= CAIRN_STORE_INVALID + 1; b++) {
            EXPECT(strcmp(cairn_store_describe((cairn_store_status)a),
                          cairn_store_describe((cairn_store_status)b)) != 0);
        }
    }
}

TEST(store, the_checksum_is_crc32) {
    EXPECT_EQ(cairn_store_checksum(cairn_store_checksum(0, "1234", 4), "56789", 5), 0xcbf43926);
}

TEST(store, the_test_store_is_a_driver) {
    nor_store nor;
    driver_check(new_nor(&nor, 16, 256, 4));
}

TEST(store, ram_is_a_driver) {
    cairn_ram_store ram;
    uint8_t *const memory = arena_take_at(1100, 8, 3);
    cairn_store *const store = cairn_ram_store_init(&ram, memory, 1100, 256);
    EXPECT_EQ(cairn_store_size(store->geometry), 1024);
    EXPECT(bytes_all_equal(memory, 1100, ARENA_JUNK));
    driver_check(store);
    EXPECT(bytes_all_equal(memory + 1024, 76, ARENA_JUNK));
}

TEST(store, ram_refuses_bad_memory) {
    cairn_ram_store ram;
    uint8_t memory[16];
    EXPECT(!cairn_ram_store_init(&ram, NULL, 16, 16));
    EXPECT(!cairn_ram_store_init(&ram, memory, 16, 0));
    EXPECT(!cairn_ram_store_init(&ram, memory, 16, 17));
    EXPECT(!cairn_ram_store_init(&ram, memory, SIZE_MAX, 16));
}
