// Compares a whole heap with its model.
#include "model.h"

#include "bytes.h"
#include "misuse.h"
#include "survey.h"
#include "test.h"

static bool expect_modelled(void *context, const cairn_block_info *block) {
    const model *self = context;
    if (block->state != CAIRN_BLOCK_USED) return true;
    const slot *held = self->slots;
    while (held->block != block->address) EXPECT(++held < self->slots + self->slot_count);
    EXPECT_EQ(block->size, held->usable);
    EXPECT(pattern_holds(held->block, held->usable, held->tag));
    return true;
}

void model_audit_blocks(const model *self) {
    cairn_heap *heap = self->rig->heap;
    expect_sound(heap);
    EXPECT_EQ(cairn_heap_walk(heap, expect_modelled, (void *)self), CAIRN_OK);
    EXPECT_EQ(survey_heap(heap).used, self->used);
}

void model_audit_stats(model *self) {
    cairn_stats stats = rig_expect_true_stats(self->rig);
    EXPECT_EQ(stats.used, self->used);
    EXPECT_EQ(stats.failures, self->failures);
    if (self->disturbed) return;
    EXPECT_LE(self->peak_at_least, stats.used_peak);
    EXPECT_LE(stats.used_peak, self->peak_at_most);
    self->peak_at_least = self->peak_at_most = stats.used_peak;
}

void model_audit_largest(model *self) {
    expect_exact_largest(self->rig->heap);
    self->failures++;
    cairn_heap_reset_peaks(self->rig->heap);
    self->peak_at_least = self->peak_at_most = self->used;
}

void model_audit_second_frees(const model *self) {
    for (size_t i = 0; i < COUNT_OF(self->freed); i++)
        if (self->freed[i]) expect_freed_twice(self->rig->heap, self->freed[i]);
}

typedef struct surroundings {
    const uint8_t *block;
    const uint8_t *start;
    const uint8_t *end;
} surroundings;

static bool widen_over_free_neighbour(void *context, const cairn_block_info *block) {
    surroundings *room = context;
    const uint8_t *start = block->address;
    if (block->state != CAIRN_BLOCK_FREE) return true;
    if (start + block->size + CAIRN_BLOCK_OVERHEAD == room->block) room->start = start;
    if (start == room->end + CAIRN_BLOCK_OVERHEAD) room->end = start + block->size;
    return true;
}

// The usable bytes of a block together with the free blocks on both sides.
static size_t room_around(cairn_heap *heap, const slot *held) {
    surroundings room = {held->block, held->block, held->block + held->usable};
    EXPECT_EQ(cairn_heap_walk(heap, widen_over_free_neighbour, &room), CAIRN_OK);
    return (size_t)(room.end - room.start);
}

static survey survey_serving_banks(const rig *heap_rig, unsigned attributes) {
    survey all = {0};
    for (const bank *at = heap_rig->banks; at < heap_rig->banks + heap_rig->bank_count; at++) {
        if (!rig_bank_serves(heap_rig, at, attributes)) continue;
        survey one = survey_range(heap_rig->heap, at->memory, at->size);
        all.gaps += one.gaps;
        all.unmerged += one.unmerged;
        all.largest_gap = larger_of(all.largest_gap, one.largest_gap);
    }
    return all;
}

void model_audit_refusal(model *self, const request *refused) {
    const slot *held = &self->slots[refused->slot];
    bool aligned = refused->alignment > CAIRN_ALIGNMENT;
    size_t needed = refused->size + (aligned ? refused->alignment + 16 : 0);
    survey room =
        survey_serving_banks(self->rig, held->block ? held->attributes : refused->attributes);
    test_note("refused operation", refused->op);
    test_note("room needed", needed);
    test_note("largest gap", room.largest_gap);
    EXPECT_EQ(room.unmerged, 0);
    if (held->block && !aligned) EXPECT(room_around(self->rig->heap, held) < needed);
    if (room.gaps == 0 || room.largest_gap < needed) return;
    EXPECT(room.gaps > 1);
    EXPECT(room.largest_gap * 2 < needed * 3);
    self->needless_failures++;
}
