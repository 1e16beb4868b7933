// The examples in docs/records.md.
#include "fixture.h"

#include "record_counter.h"
#include "record_list.h"

TEST(docs, the_counter_counts) {
    space_new(KIB, 0);
    cairn_record counter;
    OK(cairn_record_create(&space, sizeof(uint32_t), &counter));
    for (unsigned i = 0; i < 3; i++) OK(count(&space, counter));
    EXPECT_EQ(*(uint32_t *)pin(counter, CAIRN_READ), 3);
}

TEST(docs, the_list_survives_paging) {
    paged_space_new(KIB, 0, 10);
    cairn_record heap;
    cairn_ref list = {CAIRN_NO_RECORD, 0};
    OK(cairn_local_create(&space, 240, &heap));
    for (int value = 1; value <= 100; value++) OK(prepend(&space, heap, &list, value));
    for (int value = 100; value >= 1; value--) {
        cairn_pinned pinned;
        OK(cairn_ref_pin(&space, list, sizeof(node), CAIRN_READ, &pinned));
        EXPECT_EQ(((node *)pinned.bytes)->value, value);
        list = ((node *)pinned.bytes)->next;
        unpin(pinned.segment);
    }
    EXPECT(stats().page_ins != 0);
}
