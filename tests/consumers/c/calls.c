// Calls that go wrong with a compiler or a C library, rather than in the heap.
#define _GNU_SOURCE
#include "on_heap.h"
#include "require.h"
#include "steps.h"
#include <errno.h>
#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Volatile, so that the compiler cannot do without the calls.
static char *volatile early, *volatile block, *volatile neighbour;
static volatile size_t too_much = 1u << 24;

__attribute__((constructor)) static void allocate_before_main(void) { early = malloc(10); }

static void the_librarys_blocks_are_cairns(void) {
    char *text = NULL;
    REQUIRE(asprintf(&text, "printed %d", 42) == 10 && heap_holds(text, 11));
    block = strdup(text);
    REQUIRE(heap_holds(block, 11));
    printf("%s\n", block);
    free(block);
    free(text);
}

static void calloc_clears(void) {
    block = malloc(16);
    memset(block, 0xff, 16);
    free(block);
    block = calloc(4, 4);
    REQUIRE(heap_holds(block, 16));
    for (int i = 0; i < 16; i++) REQUIRE(block[i] == 0);
    free(block);
}

static void realloc_moves(void) {
    block = malloc(600);
    neighbour = malloc(600);
    const volatile uintptr_t before = (uintptr_t)block;
    memcpy(block, "kept", sizeof "kept");
    block = realloc(block, 1500);
    REQUIRE(heap_holds(block, 1500) && (uintptr_t)block != before && strcmp(block, "kept") == 0);
    free(block);
    free(neighbour);
}

static void alignment_holds(void) {
    block = aligned_alloc(128, 128);
    REQUIRE(heap_holds(block, 128) && (uintptr_t)block % 128 == 0);
    free(block);
}

// Clang takes it that malloc leaves errno alone.
static void refusal_sets_errno(void) {
    volatile int *const error = &errno;
    *error = 0;
    block = malloc(too_much);
    REQUIRE(!block && *error == ENOMEM);
}

void try_the_c_library(void) {
    REQUIRE(heap_holds(early, 10));
    the_librarys_blocks_are_cairns();
    const size_t used = heap_used();
    calloc_clears();
    realloc_moves();
    alignment_holds();
    refusal_sets_errno();
    REQUIRE(heap_used() == used && mallinfo().uordblks == used);
    printf("predicted:in use bytes += +%u\n", (unsigned)used);
    malloc_stats();
}
