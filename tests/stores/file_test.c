#include "bodies.h"
#include "bytes.h"
#include "driver.h"
#include "kernel/semihost.h"
#include "kernel/store/file.h"
#include "test.h"

#define PATH "file_test.store"

static const cairn_store_geometry geometry = {8, 256, 4};
static file_store file;

static void remove_file(void) {
    file_store_close(&file);
    EXPECT(semihost_remove(PATH));
}

static cairn_store *new_file(void) {
    EXPECT_OK(file_store_create(&file, PATH, geometry));
    return &file.store;
}

TEST(file, is_a_driver) {
    driver_check(new_file());
    remove_file();
}

TEST(file, starts_erased_and_survives_being_opened_with_the_wrong_size) {
    uint8_t data[16];
    pattern_fill(data, 8, 1);
    EXPECT_OK(cairn_store_program(new_file(), 1008, data, 8));
    file_store_close(&file);
    EXPECT_EQ(file_store_open(&file, PATH, (cairn_store_geometry){8, 256, 5}), CAIRN_STORE_DAMAGED);
    EXPECT_EQ(file_store_create(&file, PATH, (cairn_store_geometry){3, 256, 4}),
              CAIRN_STORE_INVALID);

    EXPECT_OK(file_store_open(&file, PATH, geometry));
    pattern_fill(data, sizeof data, 2);
    EXPECT_OK(cairn_store_read(&file.store, 1008, data, sizeof data));
    EXPECT(pattern_holds(data, 8, 1) && bytes_all_equal(data + 8, 8, CAIRN_STORE_ERASED));
    remove_file();
}

TEST(file, reports_the_hosts_errors) {
    EXPECT_EQ(file_store_open(&file, "missing.store", geometry), CAIRN_STORE_IO);
    EXPECT_EQ(file_store_create(&file, "missing/store", geometry), CAIRN_STORE_IO);

    cairn_store *const store = new_file();
    uint8_t data[8] = {0};
    semihost_close(semihost_open(PATH, SEMIHOST_CREATE)); // empties it
    EXPECT_EQ(cairn_store_read(store, 0, data, sizeof data), CAIRN_STORE_IO);
    file_store_close(&file);
    EXPECT_EQ(cairn_store_program(store, 0, data, sizeof data), CAIRN_STORE_IO);
    EXPECT_EQ(cairn_store_erase(store, 0), CAIRN_STORE_IO);
    remove_file();
}
