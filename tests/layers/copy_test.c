#include "ground.h"

#include <cairn/copy.h>

TEST(copy, a_duplicate_ends_in_a_nul) {
    static const char text[] = "bytes\0with a NUL among them";
    cairn_allocator *const ground = ground_new();
    for (size_t size = 0; size < sizeof text; size++) {
        char *const copy = cairn_duplicate(ground, size ? text : NULL, size);
        EXPECT(memcmp(copy, text, size) == 0 && copy[size] == '\0');
        EXPECT(size < cairn_usable_size(ground, copy));
        cairn_free(ground, memset(copy, 0xff, cairn_usable_size(ground, copy)));
    }
    ground_expect_empty();
}

TEST(copy, gathering_joins_runs_in_order) {
    const cairn_bytes runs[] = {{"one", 3}, {NULL, 0}, {", two and more", 5}};
    cairn_allocator *const ground = ground_new();
    size_t length;
    EXPECT(strcmp(cairn_gather(ground, runs, 3, &length), "one, two") == 0);
    EXPECT_EQ(length, 8);
    EXPECT(strcmp(cairn_gather(ground, NULL, 0, &length), "") == 0);
    EXPECT_EQ(length, 0);
}

TEST(copy, too_much_is_refused_unread) {
    const cairn_bytes runs[] = {{"", SIZE_MAX / 2}, {"", SIZE_MAX / 2}, {"", 1}, {"", 9}};
    cairn_allocator *const ground = ground_new();
    EXPECT(!cairn_duplicate(ground, "", SIZE_MAX));
    for (size_t count = 1; count <= COUNT_OF(runs); count++) {
        size_t length = 1;
        EXPECT(!cairn_gather(ground, runs, count, &length));
        EXPECT_EQ(length, 0);
    }
    ground_expect_empty();
}
