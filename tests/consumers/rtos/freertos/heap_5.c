// The program's regions take the place of the linker's heap, for malloc too.
#include "audit.h"
#include "figures.h"
#include <stdlib.h>

enum { BANK = 4096, FILLS_A_BANK = 3000 };

static uint8_t banks[3][BANK];

static void define_one(void *memory, size_t size) {
    vPortDefineHeapRegions((const HeapRegion_t[]){{memory, size}, {NULL, 0}});
}

int main(void) {
    vPortDefineHeapRegions((const HeapRegion_t[]){{banks[0], BANK}, {banks[2], BANK}, {NULL, 0}});
    const size_t capacity = xPortGetFreeHeapSize();
    REQUIRE(kernel.failed_assertions == 0 && heap_figures().xNumberOfFreeBlocks == 2);
    REQUIRE(capacity < 2 * BANK && capacity > 2 * BANK - CAIRN_CONTROL_MAX);

    void *const first = pvPortMalloc(FILLS_A_BANK), *const second = malloc(FILLS_A_BANK);
    REQUIRE(lies_in(first, banks[0], BANK) && lies_in(second, banks[2], BANK));
    REQUIRE(!pvPortMalloc(FILLS_A_BANK) && is_filled(banks[1], BANK, 0));
    free(second);
    vPortFree(first);

    define_one(NULL, 0);
    define_one(banks[1], CAIRN_REGION_MIN - 1);
    define_one(banks[1], BANK + 8);
    REQUIRE(kernel.failed_assertions == 3 && audit().free == capacity);
    return 0;
}
