// The system heap of a program whose linker script gives it no memory.
#include "support.h"

#include <cairn/system.h>

TEST(no_heap, every_use_is_a_fault_until_it_is_given_memory) {
    faults_catch();
    cairn_heap *heap = cairn_system_heap();
    EXPECT(heap);
    faults_expect(CAIRN_FAULT_NO_HEAP, NULL);
    faults_catch();
    EXPECT(!cairn_heap_alloc(heap, 8));
    faults_expect(CAIRN_FAULT_NO_HEAP, NULL);
    EXPECT_EQ(cairn_region_add(heap, arena_take(KIB), KIB, 0), CAIRN_ERROR_NO_REGION);

    EXPECT_EQ(cairn_system_init(arena_take(KIB), KIB), CAIRN_OK);
    alloc_filled(heap, 8, 1);
    expect_true_stats(cairn_system_heap());
}
