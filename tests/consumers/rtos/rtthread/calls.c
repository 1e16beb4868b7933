// RT-Thread's heap calls, sharing the memory that its board code gives with malloc.
#include "audit.h"
#include <rtthread.h>
#include <stdlib.h>
#include <string.h>

unsigned failed_assertions;
static uint8_t memory[8192];

static void the_given_memory_is_the_system_heap(void) {
    rt_system_heap_init(memory + sizeof memory, memory);
    REQUIRE(failed_assertions == 1);
    rt_system_heap_init(memory + 1, memory + sizeof memory);
    void *const ours = malloc(60), *const theirs = rt_malloc(124);
    REQUIRE(lies_in(ours, memory, sizeof memory) && lies_in(theirs, memory, sizeof memory));
    rt_free(theirs);

    rt_size_t total = 0, used = 0, peak = 0;
    rt_memory_info(&total, &used, &peak);
    rt_memory_info(NULL, NULL, NULL);
    REQUIRE(total < sizeof memory && total >= sizeof memory - 24 && used == 64 && peak == 192);
    free(ours);
}

static void empty_and_impossible_requests_give_null(void) {
    REQUIRE(!rt_malloc(0) && !rt_calloc(0, 4) && !rt_realloc(NULL, 0));
    REQUIRE(!rt_malloc(sizeof memory) && !rt_calloc(0x10001, 0x10000) && !rt_malloc_align(8, 24));
    rt_free(NULL);
    rt_free_align(NULL);
}

static void contents_are_cleared_and_kept(void) {
    rt_free(memset(rt_malloc(100), 0xff, 100));
    void *const block = rt_calloc(25, 4), *const neighbour = rt_realloc(NULL, 8);
    REQUIRE(neighbour && is_filled(block, 100, 0));
    REQUIRE(!rt_realloc(memset(block, 3, 100), sizeof memory));
    void *const grown = rt_realloc(block, 1000);
    REQUIRE(grown && is_filled(grown, 100, 3));
    REQUIRE(!rt_realloc(grown, 0));
    rt_free(neighbour);
}

static void any_power_of_two_aligns(void) {
    for (rt_size_t alignment = 1; alignment <= 1024; alignment *= 2) {
        void *const block = rt_malloc_align(10, alignment);
        REQUIRE(block && (uintptr_t)block % alignment == 0);
        rt_free_align(block);
    }
}

int main(void) {
    the_given_memory_is_the_system_heap();
    empty_and_impossible_requests_give_null();
    contents_are_cleared_and_kept();
    any_power_of_two_aligns();
    REQUIRE(audit().used == 0 && failed_assertions == 1);
    return 0;
}
