#include "on_heap.h"
#include "require.h"
#include <cairn/region.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { STATICS_MAX = 4096 };

int main(void) {
    static char a_static;
    cairn_region_stats region;
    REQUIRE(cairn_region_get_stats(cairn_system_heap(), 0, &region));
    REQUIRE((uintptr_t)region.memory - (uintptr_t)&a_static - 1 < STATICS_MAX);

    void *volatile everything = malloc(region.largest);
    REQUIRE(everything && region.largest > region.size - 64);
    memset(everything, 0xff, region.largest);
    REQUIRE(heap_is_sound() && a_static == 0);
    free(everything);

    printf("heap ends at %p\n", (void *)((char *)region.memory + region.size));
    printf("heap has %u bytes\n", (unsigned)region.size);
    return 0;
}
