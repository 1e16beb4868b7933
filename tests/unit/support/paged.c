#include "paged.h"

#include "test.h"

paged paged_new(size_t threshold) {
    rig *heap_rig = rig_new(PAGED_SIZE);
    return (paged){heap_rig, heap_rig->heap,
                   rig_page(heap_rig, heap_rig->banks, PAGED_PAGE, threshold)};
}

paged paged_trimmed(void) {
    paged self = paged_new(0);
    EXPECT_LE(PAGED_SIZE - KIB, cairn_pages_trim(self.heap));
    return self;
}
