// The same memory as three regions of equal size.
#include "tests/bench/subject.h"
#include <cairn/region.h>
#include <cairn/system.h>

static bool add(char *memory, size_t size) {
    return cairn_region_add(cairn_system_heap(), memory, size, CAIRN_REGION_DMA) == CAIRN_OK;
}

bool bench_open(void *memory, size_t size) {
    size_t third = size / 3 / CAIRN_ALIGNMENT * CAIRN_ALIGNMENT;
    char *start = memory;
    return cairn_system_init(start, third) == CAIRN_OK && add(start + third, third) &&
           add(start + 2 * third, size - 2 * third);
}
