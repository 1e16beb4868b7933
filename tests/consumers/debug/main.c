// A double free through any adapter is reported, and blamed on the program's own calls.
#include "pairs.h"
#include "reporter_snippet.h"
#include "require.h"
#include <stdlib.h>

enum { FUNCTION_BYTES = 32 }; // a pair's functions make their call within this

static cairn_debug_report last;

static void keep(void *reports, const cairn_debug_report *report) {
    ++*(unsigned *)reports;
    last = *report;
}

static bool is_in(cairn_site site, uintptr_t function) {
    return !site.is_text && (uintptr_t)site.where - function < FUNCTION_BYTES;
}

static void free_twice(const pair *calls) {
    unsigned reports = 0;
    cairn_debug_set_reporter(keep, &reports);
    void *const block = calls->take();
    calls->give(block);
    REQUIRE(reports == 0);
    calls->give(block);
    cairn_debug_set_reporter(NULL, NULL);
    REQUIRE(reports == 1 && last.kind == CAIRN_BUG_DOUBLE_FREE && last.pointer == block);
    REQUIRE(is_in(last.block.allocated, (uintptr_t)calls->take));
    REQUIRE(is_in(last.block.freed, (uintptr_t)calls->give));
    REQUIRE(is_in(last.found, (uintptr_t)calls->give));
}

static void *c_malloc(void) { return malloc(SIZE); }
static void *c_calloc(void) { return calloc(SIZE, 1); }
static void *c_realloc(void) { return realloc(NULL, SIZE); }
static void *c_aligned(void) { return aligned_alloc(64, 64); }
static void c_free(void *block) { free(block); }

static const pair c_pairs[] = {
    {c_malloc, c_free}, {c_calloc, c_free}, {c_realloc, c_free}, {c_aligned, c_free}, {NULL, NULL}};

static void leak(void) { REQUIRE(CAIRN_MALLOC(33)); }

int main(void) {
    const pair *const lists[] = {c_pairs, new_pairs, kernel_pairs};
    for (size_t i = 0; i < sizeof lists / sizeof(const pair *); i++)
        for (const pair *calls = lists[i]; calls->take; calls++) free_twice(calls);
    REQUIRE(count_leaks(leak) == 1);
    return 0;
}
