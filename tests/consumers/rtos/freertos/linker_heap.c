// Without regions heap_5 serves the linker's heap, which regions defined later then join.
#include "FreeRTOS.h"
#include "audit.h"

extern char __heap_start[], __heap_end[];

int main(void) {
    static uint8_t bank[4096];
    void *const all = pvPortMalloc(audit().largest);
    REQUIRE(lies_in(all, __heap_start, (uintptr_t)__heap_end - (uintptr_t)__heap_start));
    REQUIRE(!pvPortMalloc(1));

    vPortDefineHeapRegions((const HeapRegion_t[]){{bank, sizeof bank}, {NULL, 0}});
    REQUIRE(lies_in(pvPortMalloc(1), bank, sizeof bank) && kernel.failed_assertions == 0);
    return 0;
}
