// Arrays, local heaps and references.
#include "fixture.h"

#include <cairn/segments.h>

static cairn_pinned pin_at(cairn_ref ref, size_t size, cairn_access access) {
    cairn_pinned pinned = {0};
    OK(cairn_ref_pin(&space, ref, size, access, &pinned));
    return pinned;
}

static void fill_zeros(cairn_ref ref, size_t size, unsigned tag) {
    const cairn_pinned pinned = pin_at(ref, size, CAIRN_WRITE);
    EXPECT(bytes_all_equal(pinned.bytes, size, 0));
    pattern_fill(pinned.bytes, size, tag);
    unpin(pinned.segment);
}

static void expect_at(cairn_ref ref, size_t size, unsigned tag) {
    const cairn_pinned pinned = pin_at(ref, size, CAIRN_READ);
    EXPECT(pattern_holds(pinned.bytes, size, tag));
    unpin(pinned.segment);
}

static size_t length_of(cairn_record array) {
    size_t length = SIZE_MAX;
    OK(cairn_array_length(&space, array, &length));
    return length;
}

enum { ELEMENT = 12 };

TEST(segments, an_array_larger_than_ram_grows_and_shrinks) {
    paged_space_new(KIB, 0, 10);
    cairn_record array;
    OK(cairn_array_create(&space, ELEMENT, 9, &array));
    rng random = rng_seeded(1);
    for (uint32_t round = 0, length = 0; round < 20 * platform_effort; round++) {
        const uint32_t before = length;
        OK(cairn_array_resize(&space, array, length = rng_below(&random, 200)));
        EXPECT_EQ(length_of(array), length);
        for (uint32_t i = 0; i < length; i++)
            (i < before ? expect_at : fill_zeros)((cairn_ref){array, i * ELEMENT}, ELEMENT, i);
        OK(cairn_records_check(&space));
    }
    EXPECT(stats().page_ins != 0);
    OK(cairn_segments_destroy(&space, array));
    expect_empty();
}

TEST(segments, an_array_needs_no_large_free_run) {
    space_new(2 * KIB, 24);
    cairn_record records[8], array;
    for (unsigned i = 0; i < 8; i++) {
        OK(cairn_record_create(&space, 216, &records[i]));
        pin(records[i], CAIRN_READ);
    }
    for (unsigned i = 0; i < 8; i += 2) {
        unpin(records[i]);
        OK(cairn_record_destroy(&space, records[i]));
    }
    FAILS(cairn_record_create(&space, 300, &array), NO_MEMORY);
    OK(cairn_array_create(&space, 1, 64, &array));
    OK(cairn_array_resize(&space, array, 512));
    const size_t records_before = stats().records;
    FAILS(cairn_array_resize(&space, array, 2 * KIB), NO_MEMORY);
    EXPECT_EQ(length_of(array), 512);
    EXPECT_EQ(stats().records, records_before);
}

TEST(segments, a_local_heap_against_a_model) {
    paged_space_new(KIB, 0, 10);
    cairn_record heap;
    OK(cairn_local_create(&space, 208, &heap));
    cairn_ref objects[40] = {0};
    uint8_t sizes[COUNT_OF(objects)] = {0};
    rng random = rng_seeded(2);
    for (unsigned step = 0; step < 1000 * platform_effort; step++) {
        const unsigned i = rng_below(&random, COUNT_OF(objects));
        if (objects[i].record == CAIRN_NO_RECORD) {
            sizes[i] = (uint8_t)rng_below(&random, 80);
            OK(cairn_local_alloc(&space, heap, sizes[i], &objects[i]));
            fill_zeros(objects[i], sizes[i], i);
        } else {
            expect_at(objects[i], sizes[i], i);
            OK(cairn_local_free(&space, objects[i]));
            FAILS(cairn_local_free(&space, objects[i]), STALE);
            objects[i].record = CAIRN_NO_RECORD;
        }
    }
    EXPECT(stats().page_ins != 0);
    OK(cairn_segments_destroy(&space, heap));
    expect_empty();
}

TEST(segments, a_local_heap_needs_its_directory_and_a_segment_at_once) {
    paged_space_new(512, 4, 4);
    cairn_record heap;
    cairn_ref object;
    OK(cairn_local_create(&space, 200, &heap));
    OK(cairn_local_alloc(&space, heap, 8, &object));
    const cairn_record crowd = patterned(256, 1);
    bool done;
    OK(cairn_records_compact(&space, SIZE_MAX, &done));
    pin(crowd, CAIRN_READ);
    FAILS(cairn_local_free(&space, object), NO_MEMORY);
    unpin(crowd);
    OK(cairn_local_free(&space, object));
}

TEST(segments, freed_objects_merge) {
    space_new(KIB, 0);
    cairn_record heap;
    cairn_ref objects[3], whole;
    OK(cairn_local_create(&space, 96, &heap));
    for (size_t i = 0; i < 3; i++) OK(cairn_local_alloc(&space, heap, 24, &objects[i]));
    FAILS(cairn_local_free(&space, (cairn_ref){heap, objects[1].offset + 8}), STALE);
    FAILS(cairn_local_free(&space, (cairn_ref){heap, 96 + 8}), STALE);
    for (size_t i = 0; i < 3; i++) OK(cairn_local_free(&space, objects[i * 2 % 3]));
    FAILS(cairn_local_alloc(&space, heap, 89, &whole), INVALID);
    OK(cairn_local_alloc(&space, heap, 88, &whole));
    EXPECT_EQ(whole.offset, objects[0].offset);
}

TEST(segments, references_are_checked) {
    space_new(KIB, 4);
    const cairn_record plain = patterned(20, 1);
    cairn_record array;
    cairn_pinned pinned;
    OK(cairn_array_create(&space, 4, 4, &array));
    OK(cairn_array_resize(&space, array, 5));
    expect_at((cairn_ref){plain, 0}, 20, 1);
    FAILS(cairn_ref_pin(&space, (cairn_ref){plain, 1}, 20, CAIRN_READ, &pinned), INVALID);
    FAILS(cairn_ref_pin(&space, (cairn_ref){plain, 1}, SIZE_MAX, CAIRN_READ, &pinned), INVALID);
    FAILS(cairn_ref_pin(&space, (cairn_ref){array, 20}, 4, CAIRN_READ, &pinned), INVALID);
    FAILS(cairn_ref_pin(&space, (cairn_ref){array, 12}, 8, CAIRN_READ, &pinned), INVALID);

    pinned = pin_at((cairn_ref){array, 16}, 4, CAIRN_READ);
    FAILS(cairn_array_resize(&space, array, 4), PINNED);
    FAILS(cairn_segments_destroy(&space, array), PINNED);
    EXPECT_EQ(length_of(array), 5);
    unpin(pinned.segment);
    OK(cairn_segments_destroy(&space, array));
    FAILS(cairn_ref_pin(&space, (cairn_ref){array, 0}, 4, CAIRN_READ, &pinned), STALE);
}

TEST(segments, kinds_do_not_mix) {
    space_new(KIB, 0);
    cairn_record array, heap;
    cairn_ref object;
    void *body;
    FAILS(cairn_array_create(&space, SIZE_MAX / 2 + 2, 2, &array), INVALID);
    FAILS(cairn_local_create(&space, 20, &heap), INVALID);
    OK(cairn_array_create(&space, 4, 4, &array));
    OK(cairn_local_create(&space, 64, &heap));
    FAILS(cairn_array_resize(&space, array, SIZE_MAX / 4 + 2), INVALID);
    FAILS(cairn_array_resize(&space, heap, 1), INVALID);
    FAILS(cairn_local_alloc(&space, array, 1, &object), INVALID);
    FAILS(cairn_record_pin(&space, array, CAIRN_READ, &body), INVALID);
    FAILS(cairn_record_destroy(&space, heap), INVALID);
    FAILS(cairn_segments_destroy(&space, patterned(16, 1)), INVALID);
}

TEST(segments, an_array_outlives_a_length_that_its_heads_cannot_reach) {
    for (size_t size = 256; size <= 264; size += 8) {
        paged_space_new(size, 0, 6);
        cairn_record array;
        OK(cairn_array_create(&space, 16, 1, &array));
        OK(cairn_array_resize(&space, array, 1));
        fill_zeros((cairn_ref){array, 0}, 16, 1);
        FAILS(cairn_array_resize(&space, array, 100), NO_MEMORY);
        expect_at((cairn_ref){array, 0}, 16, 1);
        OK(cairn_segments_destroy(&space, array));
        expect_empty();
    }
}

// A segment and the directory do not fit together, so a new segment is paged out before it is
// listed.
TEST(segments, a_store_that_breaks_while_an_array_grows_leaks_no_segment) {
    cairn_record_status status = CAIRN_RECORD_STORE_IO;
    for (uint32_t calls = 1; status != CAIRN_RECORD_OK; calls++) {
        test_note("failing call", calls);
        EXPECT_EQ(status, CAIRN_RECORD_STORE_IO);
        paged_space_new(256, 4, 6);
        cairn_record array;
        OK(cairn_array_create(&space, 200, 1, &array));
        flash.fail_in = calls;
        flash.stays_broken = true;
        status = cairn_array_resize(&space, array, 2);
        flash.fail_in = 0;
        flash.broken = false;
        OK(cairn_segments_destroy(&space, array));
        EXPECT_EQ(stats().records, 0);
    }
}
