// heap_4's interface, with its options off.
#include "audit.h"
#include "faults.h"
#include "figures.h"
#include <stdlib.h>
#include <string.h>

extern char __heap_start[];

static void *early_block;
static size_t capacity;

__attribute__((constructor)) static void allocate_early(void) { early_block = malloc(100); }

static void malloc_shares_ucheap_even_before_main(void) {
    REQUIRE(early_block && (uintptr_t)early_block < (uintptr_t)__heap_start);
    const size_t while_held = xPortGetFreeHeapSize();
    free(early_block);
    capacity = xPortGetFreeHeapSize();
    REQUIRE(capacity == while_held + 104);
    REQUIRE(capacity <= configTOTAL_HEAP_SIZE && capacity >= configTOTAL_HEAP_SIZE - 24);
}

static void null_results_call_the_hook(void) {
    REQUIRE(!pvPortMalloc(0) && kernel.failure_hooks == 1);
    REQUIRE(!pvPortMalloc(capacity) && kernel.failure_hooks == 2);
    REQUIRE(!pvPortMalloc(SIZE_MAX) && kernel.failure_hooks == 3);
    REQUIRE(!pvPortCalloc(0, 8) && kernel.failure_hooks == 4);
    REQUIRE(!pvPortCalloc(0x10001, 0x10000) && kernel.failure_hooks == 4);
    REQUIRE(!malloc(capacity) && kernel.failure_hooks == 4);
    vPortFree(NULL);
    const HeapStats_t figures = heap_figures();
    REQUIRE(figures.xNumberOfSuccessfulAllocations == 0 && figures.xNumberOfSuccessfulFrees == 0);
}

static void figures_describe_the_holes(void) {
    void *const hole = pvPortMalloc(60), *const kept = pvPortMalloc(1020);
    vPortFree(hole);
    const HeapStats_t figures = heap_figures();
    REQUIRE(figures.xAvailableHeapSpaceInBytes == capacity - 1024);
    REQUIRE(figures.xMinimumEverFreeBytesRemaining == capacity - 1024 - 64);
    REQUIRE(figures.xNumberOfFreeBlocks == 2 && figures.xSizeOfSmallestFreeBlockInBytes == 60);
    REQUIRE(figures.xNumberOfSuccessfulAllocations == 2 && figures.xNumberOfSuccessfulFrees == 1);

    REQUIRE(!pvPortMalloc(figures.xSizeOfLargestFreeBlockInBytes + 1));
    void *const rest = pvPortMalloc(figures.xSizeOfLargestFreeBlockInBytes);
    void *const last = pvPortMalloc(60);
    REQUIRE(rest && last && heap_figures().xNumberOfFreeBlocks == 0);
    vPortFree(last);
    vPortFree(rest);
    vPortFree(kept);
}

static void the_minimum_and_the_counts_reset(void) {
    REQUIRE(xPortGetMinimumEverFreeHeapSize() == 0);
    xPortResetHeapMinimumEverFreeHeapSize();
    REQUIRE(xPortGetMinimumEverFreeHeapSize() == capacity);

    void *const kept = memset(malloc(60), 7, 60);
    vPortFree(pvPortMalloc(1000));
    vPortHeapResetState();
    vPortInitialiseBlocks();
    const HeapStats_t figures = heap_figures();
    REQUIRE(figures.xNumberOfSuccessfulAllocations == 0 && figures.xNumberOfSuccessfulFrees == 0);
    REQUIRE(figures.xMinimumEverFreeBytesRemaining == capacity - 64 && is_filled(kept, 60, 7));
    free(kept);
}

static void calloc_clears_a_used_block(void) {
    void *const dirty = memset(pvPortMalloc(100), 0xff, 100);
    vPortFree(dirty);
    void *const clean = pvPortCalloc(25, 4);
    REQUIRE(clean == dirty && is_filled(clean, 100, 0));
    vPortFree(clean);
}

__attribute__((noinline)) static cairn_fault free_twice(void) {
    void *const block = pvPortMalloc(8);
    vPortFree(block);
    vPortFree(block);
    return faults_take();
}

static void a_second_free_names_its_caller(void) {
    faults_catch();
    const cairn_fault fault = free_twice();
    REQUIRE(fault.kind == CAIRN_FAULT_NOT_LIVE);
    REQUIRE((uintptr_t)fault.caller - (uintptr_t)free_twice < 64);
}

int main(void) {
    malloc_shares_ucheap_even_before_main();
    null_results_call_the_hook();
    figures_describe_the_holes();
    the_minimum_and_the_counts_reset();
    calloc_clears_a_used_block();
    a_second_free_names_its_caller();
    REQUIRE(audit().used == 0 && kernel.failed_assertions == 0);
    return 0;
}
