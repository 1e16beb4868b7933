// Decommitting what compaction clears. On the host, touching a decommitted page fails the run.
#include "fixture.h"

enum { PAGE = 128, PAGES = 16, SIZE = PAGE * PAGES };
static size_t decommitted;
static bool commit_fails;

static bool commit(void *context, void *address, size_t size) {
    (void)context;
    if (commit_fails) return false;
    platform_allow(address, size);
    EXPECT(bytes_all_equal(address, size, 0xee));
    decommitted -= size;
    return true;
}

static void decommit(void *context, void *address, size_t size) {
    EXPECT_EQ(((char *)address - *(char **)context) % PAGE, 0);
    EXPECT_EQ(size % PAGE, 0);
    memset(address, 0xee, size);
    platform_forbid(address, size);
    decommitted += size;
}

static const cairn_page_group groups[] = {{PAGE, PAGES}};
static cairn_pages pages = {NULL, groups, 1, commit, decommit, &pages.base, 0};

static size_t trim(void) {
    size_t size = SIZE_MAX;
    OK(cairn_records_trim(&space, &pages, &size));
    return size;
}

// Returns the one small record that is left, in a space that is otherwise trimmed.
static cairn_record make_trimmed(void) {
    space_new(SIZE, 4);
    const cairn_record large = patterned(SIZE / 2, 1), small = patterned(40, 2);
    pages.base = (char *)pin(large, CAIRN_READ) - 8;
    unpin(large);
    OK(cairn_record_destroy(&space, large));
    bool done;
    OK(cairn_records_compact(&space, SIZE_MAX, &done));
    decommitted = 0;
    commit_fails = false;
    EXPECT_EQ(trim(), SIZE - 2 * PAGE);
    return small;
}

TEST(trim, cleared_pages_stay_off_until_they_are_needed) {
    const cairn_record small = make_trimmed();
    EXPECT_EQ(trim(), 0);
    OK(cairn_record_destroy(&space, patterned(40, 3)));
    OK(cairn_records_check(&space));
    EXPECT_EQ(decommitted, SIZE - 2 * PAGE);
    patterned(stats().free - 8, 4);
    EXPECT_EQ(decommitted, 0);
    expect_pattern(small, 40, 2);
}

TEST(trim, pages_that_will_not_commit_refuse_the_request) {
    cairn_record record = make_trimmed();
    commit_fails = true;
    FAILS(cairn_record_create(&space, SIZE / 2, &record), NO_MEMORY);
    FAILS(cairn_records_destroy(&space), NO_MEMORY);
    const cairn_pages others = pages;
    size_t size;
    FAILS(cairn_records_trim(&space, &others, &size), INVALID);
    commit_fails = false;
    OK(cairn_records_destroy(&space));
    EXPECT_EQ(decommitted, 0);
}
