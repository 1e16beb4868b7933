#include "bodies.h"
#include "boot/layout.h"
#include "driver.h"
#include "kernel/store/flash.h"
#include "test.h"

static flash_store flash;

TEST(flash, is_a_driver) { driver_check(flash_store_init(&flash, 4, 0)); }

TEST(flash, stays_clear_of_the_image) {
    const uint32_t spare = flash_store_spare_blocks();
    EXPECT(!flash_store_init(&flash, 0, 0) && !flash_store_init(&flash, spare + 1, 0));
    EXPECT(!flash_store_init(&flash, spare, 1) && !flash_store_init(&flash, 2, UINT32_MAX));
    cairn_store *const lowest = flash_store_init(&flash, 3, spare - 3);
    EXPECT(flash.start - (uintptr_t)__flash_end < lowest->geometry.block_size);
    driver_check(lowest);
}

TEST(flash, reports_a_program_that_did_not_take) {
    cairn_store *const store = flash_store_init(&flash, 1, 0);
    const uint32_t zeros = 0, ones = 0x11111111;
    EXPECT_OK(cairn_store_erase(store, 0));
    EXPECT_OK(cairn_store_program(store, 0, &zeros, sizeof zeros));
    EXPECT_EQ(cairn_store_program(store, 0, &ones, sizeof ones), CAIRN_STORE_IO);
}
