#include "fixture.h"

cairn_records space;
cairn_swap swap;
nor_store flash;
cairn_heap_allocator parent;

static void start(size_t size, size_t heads, cairn_swap *backing) {
    cairn_heap *const heap = heap_of(larger_of(size + CAIRN_CONTROL_MAX + 8, CAIRN_REGION_MIN));
    OK(cairn_records_init(&space, cairn_heap_allocator_init(&parent, heap), size, heads, backing));
}

void space_new(size_t size, size_t heads) {
    arena_release();
    swap = (cairn_swap){0};
    start(size, heads, NULL);
}

void paged_space_new(size_t size, size_t heads, uint32_t store_blocks) {
    arena_release();
    const cairn_store_geometry geometry = {4, STORE_BLOCK, store_blocks};
    cairn_store *const store =
        nor_init(&flash, geometry, arena_take(NOR_MEMORY(4, STORE_BLOCK, store_blocks)));
    const size_t needed = CAIRN_SWAP_MEMORY(STORE_BLOCK, store_blocks);
    EXPECT_EQ(cairn_swap_init(&swap, store, arena_take(needed), needed), CAIRN_STORE_OK);
    start(size, heads, &swap);
}

void *pin(cairn_record record, cairn_access access) {
    void *body = NULL;
    OK(cairn_record_pin(&space, record, access, &body));
    EXPECT(is_aligned(body, CAIRN_ALIGNMENT));
    return body;
}

void unpin(cairn_record record) { OK(cairn_record_unpin(&space, record)); }

cairn_record patterned(size_t size, unsigned tag) {
    cairn_record record = CAIRN_NO_RECORD;
    OK(cairn_record_create(&space, size, &record));
    void *const body = pin(record, CAIRN_WRITE);
    EXPECT(bytes_all_equal(body, size, 0));
    pattern_fill(body, size, tag);
    unpin(record);
    return record;
}

void expect_pattern(cairn_record record, size_t size, unsigned tag) {
    EXPECT(pattern_holds(pin(record, CAIRN_READ), size, tag));
    unpin(record);
}

void expect_empty(void) {
    OK(cairn_records_check(&space));
    EXPECT_EQ(stats().records, 0);
    EXPECT_EQ(swap.stats.used, 0);
}
