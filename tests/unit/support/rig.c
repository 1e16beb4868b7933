#include "rig.h"

#include "arena.h"
#include "bytes.h"
#include "faults.h"
#include "survey.h"
#include "test.h"

cairn_heap *heap_in(void *memory, size_t size) {
    cairn_heap *heap;
    faults_forbid();
    EXPECT_EQ(cairn_heap_init(&heap, memory, size), CAIRN_OK);
    return heap;
}

cairn_heap *heap_of(size_t size) { return heap_in(arena_take(size), size); }

cairn_heap *usual_heap(void) { return heap_of(arena_up_to(64 * KIB)); }

static bank *new_bank(rig *self, size_t size, unsigned attributes) {
    EXPECT(self->bank_count < RIG_MAX_BANKS);
    bank *added = &self->banks[self->bank_count++];
    *added = (bank){.memory = arena_take(size), .size = size, .attributes = attributes};
    return added;
}

rig *rig_new(size_t size) {
    rig *self = arena_take(sizeof *self);
    self->bank_count = 0;
    self->heap = heap_in(new_bank(self, size, CAIRN_REGION_DMA)->memory, size);
    return self;
}

bank *rig_add(rig *self, size_t size, unsigned attributes) {
    bank *added = new_bank(self, size, attributes);
    EXPECT_EQ(cairn_region_add(self->heap, added->memory, size, attributes), CAIRN_OK);
    return added;
}

pager *rig_page_groups(rig *self, bank *paged, const cairn_page_group *groups, size_t group_count,
                       size_t threshold) {
    paged->pager = pager_new(self->heap, paged->memory, groups, group_count);
    paged->pager->pages.threshold = threshold;
    EXPECT_EQ(cairn_pages_attach(self->heap, paged->memory, &paged->pager->pages), CAIRN_OK);
    return paged->pager;
}

pager *rig_page(rig *self, bank *paged, size_t page_size, size_t threshold) {
    paged->uniform = (cairn_page_group){page_size, paged->size / page_size};
    return rig_page_groups(self, paged, &paged->uniform, 1, threshold);
}

const bank *rig_bank_of(const rig *self, const void *address) {
    for (size_t i = 0; i < self->bank_count; i++)
        if (lies_within(address, self->banks[i].memory, self->banks[i].size))
            return &self->banks[i];
    test_fail("an address lies in no region");
}

bool rig_bank_serves(const rig *self, const bank *candidate, unsigned attributes) {
    if (attributes != 0) return (candidate->attributes & attributes) == attributes;
    return candidate == self->banks ||
           (candidate->attributes & (CAIRN_REGION_DMA | CAIRN_REGION_SPILL)) != 0;
}

// Returns the bytes that the bank consumes.
static size_t expect_true_bank(const rig *self, size_t index) {
    const bank *expected = &self->banks[index];
    cairn_region_stats stats;
    EXPECT(cairn_region_get_stats(self->heap, index, &stats));
    survey walked = survey_range(self->heap, expected->memory, expected->size);
    EXPECT_EQ(stats.memory, expected->memory);
    EXPECT_EQ(stats.size, expected->size);
    EXPECT_EQ(stats.attributes, expected->attributes);
    EXPECT_EQ(stats.used, walked.used);
    EXPECT_EQ(stats.free, walked.free);
    EXPECT_LE(stats.largest, walked.largest_gap);
    EXPECT_LE(walked.largest_gap * 2 / 3, stats.largest);
    EXPECT_EQ(stats.consumed, expected->size - (expected->pager ? expected->pager->bytes_down : 0));
    if (expected->pager) pager_expect_agreement(expected->pager);
    return stats.consumed;
}

cairn_stats rig_expect_true_stats(const rig *self) {
    cairn_stats stats = expect_true_stats(self->heap);
    size_t consumed = 0;
    for (size_t i = 0; i < self->bank_count; i++) consumed += expect_true_bank(self, i);
    EXPECT_EQ(stats.consumed, consumed);
    return stats;
}

uint32_t rig_digest(const rig *self) {
    uint32_t digest = 0;
    for (size_t i = 0; i < self->bank_count; i++)
        digest += words_digest(self->banks[i].memory, self->banks[i].size);
    return digest;
}
