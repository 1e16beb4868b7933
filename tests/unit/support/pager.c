#include "pager.h"

#include "arena.h"
#include "bytes.h"
#include "platform.h"
#include "test.h"

#include <string.h>

#define SCRAMBLE 0xDEADBEEFu

typedef struct page {
    uint8_t *address;
    size_t size; // zero past the last page
    size_t number;
} page;

static volatile bool busy;

static page page_numbered(const pager *self, size_t number) {
    page found = {self->pages.base, 0, number};
    for (size_t i = 0; i < self->pages.group_count && found.size == 0; i++) {
        const cairn_page_group *group = &self->pages.groups[i];
        size_t before = smaller_of(number, group->count);
        found.address += before * group->size;
        if (number < group->count) found.size = group->size;
        number -= before;
    }
    return found;
}

// The number of the page that starts at `address`, or of the end of the table.
static size_t boundary_number(const pager *self, const uint8_t *address) {
    size_t offset = (uintptr_t)address - (uintptr_t)self->pages.base;
    size_t number = 0;
    for (size_t i = 0; i < self->pages.group_count; i++) {
        const cairn_page_group *group = &self->pages.groups[i];
        size_t before = smaller_of(offset / group->size, group->count);
        number += before;
        offset -= before * group->size;
        if (before < group->count) break;
    }
    EXPECT_EQ(offset, 0);
    return number;
}

// Expects whole pages that are all in the other state.
static void mark_pages(pager *self, const uint8_t *address, size_t size, bool down) {
    size_t end = boundary_number(self, address + size);
    for (size_t number = boundary_number(self, address); number < end; number++) {
        EXPECT_EQ(self->is_down[number], !down);
        self->is_down[number] = down;
    }
    self->bytes_down = down ? self->bytes_down + size : self->bytes_down - size;
}

static void enter_hook(pager *self, uint8_t *address, size_t size) {
    EXPECT(!busy);
    busy = true;
    EXPECT(size != 0);
    EXPECT(!cairn_pages_is_committed(self->heap, address));
    EXPECT(!cairn_pages_is_committed(self->heap, address + size - 1));
    self->last_address = address;
    self->last_size = size;
    self->last_masked = platform_is_masked();
    self->last_in_handler = platform_in_handler();
}

static void expect_unwritten(const uint8_t *address, size_t size) {
    platform_allow(address, size);
    EXPECT(words_all_equal(address, size, SCRAMBLE));
    platform_forbid(address, size);
}

// Pages are forbidden for the whole of `during_hook`, in both directions.
static bool commit(void *context, void *address, size_t size) {
    pager *self = context;
    enter_hook(self, address, size);
    self->commits++;
    if (self->during_hook) self->during_hook(self);
    expect_unwritten(address, size);
    bool granted = !self->refuses;
    if (granted) {
        mark_pages(self, address, size, false);
        platform_allow(address, size);
        words_fill(address, size, self->junk);
    }
    busy = false;
    return granted;
}

static void decommit(void *context, void *address, size_t size) {
    pager *self = context;
    enter_hook(self, address, size);
    self->decommits++;
    mark_pages(self, address, size, true);
    words_fill(address, size, SCRAMBLE);
    platform_forbid(address, size);
    if (self->during_hook) self->during_hook(self);
    busy = false;
}

pager *pager_new(cairn_heap *heap, void *base, const cairn_page_group *groups, size_t group_count) {
    size_t page_count = 0;
    for (size_t i = 0; i < group_count; i++) page_count += groups[i].count;
    pager *self = arena_take(sizeof *self + page_count);
    *self = (pager){
        .pages = {base, groups, group_count, commit, decommit, self, 0},
        .heap = heap,
        .is_down = memset(self + 1, 0, page_count),
        .junk = UINT32_MAX,
    };
    return self;
}

void pager_expect_agreement(const pager *self) {
    for (page at = page_numbered(self, 0); at.size != 0; at = page_numbered(self, at.number + 1)) {
        bool down = self->is_down[at.number];
        EXPECT_EQ(cairn_pages_is_committed(self->heap, at.address), !down);
        EXPECT_EQ(cairn_pages_is_committed(self->heap, at.address + at.size - 1), !down);
        if (down) expect_unwritten(at.address, at.size);
    }
}
