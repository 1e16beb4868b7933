#include "kernel/app/require.h"
#include "kernel/console.h"
#include <cairn/inspect.h>
#include <cairn/region.h>
#include <stdlib.h>

void require_ok(cairn_status status, const char *step) {
    if (status == CAIRN_OK) return;
    console_errorf("cannot %s: %s\n", step, cairn_status_describe(status));
    exit(EXIT_FAILURE);
}

void require_pages(cairn_heap *heap, const cairn_pages *pages) {
    cairn_region_stats first = {0};
    cairn_region_get_stats(heap, 0, &first);
    const char *inside = (const char *)first.memory + first.size / 2;
    require_ok(cairn_pages_attach(heap, inside, pages), "attach the page hooks");
}

void require_sound(cairn_heap *heap) {
    cairn_finding finding = cairn_heap_check(heap);
    if (finding.status == CAIRN_ERROR_CORRUPT) {
        console_errorf("at %p: %s\n", finding.address, cairn_invariant_describe(finding.broken));
    }
    require_ok(finding.status, "pass the heap check");
}
