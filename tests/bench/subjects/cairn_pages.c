// A heap whose pages start decommitted, and go back whenever two pages' worth is free in one piece.
#include "tests/bench/subject.h"
#include <cairn/pages.h>
#include <cairn/system.h>

#define PAGE_SIZE 4096u

static cairn_page_group group = {.size = PAGE_SIZE};
static cairn_pages pages = {.groups = &group,
                            .group_count = 1,
                            .commit = bench_commit,
                            .decommit = bench_decommit,
                            .threshold = 2 * PAGE_SIZE};

bool bench_open(void *memory, size_t size) {
    pages.base = memory;
    group.count = (size + PAGE_SIZE - 1) / PAGE_SIZE;
    if (cairn_system_init(memory, size) != CAIRN_OK) return false;
    if (cairn_pages_attach(cairn_system_heap(), memory, &pages) != CAIRN_OK) return false;
    cairn_pages_trim(cairn_system_heap());
    return true;
}
