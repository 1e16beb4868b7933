// Makes requests, checks each answer and keeps the model up to date.
#include "model.h"

#include "arena.h"
#include "bytes.h"
#include "survey.h"
#include "test.h"

#include <string.h>

model *model_new(rig *heap_rig, size_t slot_count) {
    size_t table_size = slot_count * sizeof(slot);
    model *self = arena_take(sizeof *self + table_size);
    cairn_heap_reset_peaks(heap_rig->heap);
    cairn_stats stats = cairn_heap_stats(heap_rig->heap);
    *self = (model){
        .rig = heap_rig,
        .slots = memset(self + 1, 0, table_size),
        .slot_count = slot_count,
        .used = stats.used,
        .peak_at_least = stats.used,
        .peak_at_most = stats.used,
        .failures = stats.failures,
    };
    return self;
}

static void *call_heap(cairn_heap *heap, const request *wanted, const slot *old) {
    switch (wanted->op) {
    case OP_ALLOC:
        return cairn_heap_alloc(heap, wanted->size);
    case OP_ALLOC_ZEROED:
        return cairn_heap_alloc_zeroed(heap, 1, wanted->size);
    case OP_ALLOC_ALIGNED:
        return cairn_heap_alloc_aligned(heap, wanted->alignment, wanted->size);
    case OP_ALLOC_IN_REGION:
        return cairn_region_alloc(heap, wanted->attributes, wanted->alignment, wanted->size);
    case OP_ALLOC_NEAR:
        return cairn_region_alloc_near(heap, wanted->near, wanted->size);
    case OP_RESIZE:
        return cairn_heap_resize(heap, old->block, wanted->size);
    case OP_RESIZE_ZEROED:
        return cairn_heap_resize_zeroed(heap, old->block, old->size, wanted->size);
    case OP_RESIZE_ALIGNED:
        return cairn_heap_resize_aligned(heap, old->block, wanted->alignment, wanted->size);
    case OP_FREE:
        cairn_heap_free(heap, old->block);
        break;
    case OP_TRIM:
        cairn_pages_trim(heap);
        break;
    }
    return NULL;
}

static void *call_heap_exposed(model *self, const request *wanted, slot *target) {
    bool exposed = self->before_call && !platform_in_handler();
    bool masked = platform_is_masked();
    target->busy = true;
    if (exposed) self->before_call();
    void *answer = call_heap(self->rig->heap, wanted, target);
    if (exposed) self->after_call();
    target->busy = false;
    EXPECT_EQ(platform_is_masked(), masked);
    return answer;
}

static size_t whole(const slot *held) {
    return held->block ? held->usable + CAIRN_BLOCK_OVERHEAD : 0;
}

static bool overlap(const slot *a, const slot *b) {
    return ranges_overlap(a->block, whole(a), b->block, whole(b));
}

static void expect_right_region(const model *self, const request *wanted, const slot *old,
                                const slot *fresh) {
    const bank *home = rig_bank_of(self->rig, fresh->block);
    EXPECT_LE(fresh->block + fresh->usable, home->memory + home->size);
    const void *known = old->block ? old->block : wanted->near;
    if (known && home == rig_bank_of(self->rig, known)) return;
    EXPECT(rig_bank_serves(self->rig, home, fresh->attributes));
}

static void expect_well_placed(const model *self, const request *wanted, const slot *old,
                               const slot *fresh) {
    size_t alignment = larger_of(wanted->alignment, CAIRN_ALIGNMENT);
    EXPECT(is_aligned(fresh->block, alignment));
    EXPECT_LE(fresh->size, fresh->usable);
    EXPECT_LE(fresh->usable, fresh->size + 32);
    if (old->block && fresh->size <= old->usable && is_aligned(old->block, alignment))
        EXPECT_EQ(fresh->block, old->block);
    expect_right_region(self, wanted, old, fresh);
    for (const slot *other = self->slots; other < self->slots + self->slot_count; other++)
        if (other != old && other->block && !other->busy) EXPECT(!overlap(fresh, other));
}

static void expect_right_contents(const request *wanted, const slot *old, const slot *fresh) {
    bool zeroes = wanted->op == OP_ALLOC_ZEROED || wanted->op == OP_RESIZE_ZEROED;
    size_t kept = smaller_of(zeroes ? old->size : old->usable, fresh->size);
    EXPECT(pattern_holds(fresh->block, kept, old->tag));
    if (zeroes) EXPECT(bytes_all_equal(fresh->block + kept, fresh->size - kept, 0));
}

// Whether the block may have slid down into the free space before it, which takes no second copy.
static bool may_have_slid(const model *self, const slot *old, const slot *fresh) {
    if (!fresh->block || (uintptr_t)fresh->block > (uintptr_t)old->block) return false;
    for (size_t i = 0; i < self->slot_count; i++)
        if (lies_within(self->slots[i].block, fresh->block, (size_t)(old->block - fresh->block)))
            return false;
    return true;
}

static void account(model *self, const slot *old, const slot *fresh) {
    size_t both = self->used + whole(fresh);
    self->used = both - whole(old);
    bool moved = fresh->block != old->block;
    bool copied = moved && !may_have_slid(self, old, fresh);
    self->peak_at_least = larger_of(self->peak_at_least, copied ? both : self->used);
    self->peak_at_most = larger_of(self->peak_at_most, moved ? both : self->used);
}

static void track_freed(model *self, const slot *old, const slot *fresh) {
    // An interrupt may have been given the old block already, unknown to this list.
    if (old->block && !self->disturbed)
        self->freed[self->freed_count++ % COUNT_OF(self->freed)] = old->block;
    for (size_t i = 0; i < COUNT_OF(self->freed); i++)
        if (lies_within(self->freed[i], fresh->block, whole(fresh))) self->freed[i] = NULL;
}

static void replace(model *self, slot *target, slot fresh) {
    account(self, target, &fresh);
    track_freed(self, target, &fresh);
    pattern_fill(fresh.block, fresh.usable, fresh.tag);
    *target = fresh;
}

static void accept(model *self, const request *wanted, slot *target, void *block) {
    slot fresh = {
        .block = block,
        .size = wanted->size,
        .usable = cairn_heap_usable_size(self->rig->heap, block),
        .tag = ++self->last_tag,
        .attributes = target->block ? target->attributes : (uint8_t)wanted->attributes,
    };
    expect_well_placed(self, wanted, target, &fresh);
    expect_right_contents(wanted, target, &fresh);
    replace(self, target, fresh);
}

static void expect_intact(const slot *held) {
    EXPECT(pattern_holds(held->block, held->usable, held->tag));
}

bool model_apply(model *self, request wanted) {
    slot *target = &self->slots[wanted.slot];
    if (wanted.op == OP_FREE) expect_intact(target);
    void *answer = call_heap_exposed(self, &wanted, target);
    if (answer) {
        accept(self, &wanted, target, answer);
    } else if (wanted.op == OP_FREE) {
        replace(self, target, (slot){0});
    } else if (wanted.op != OP_TRIM) {
        self->failures++;
        expect_intact(target);
        if (!self->disturbed) model_audit_refusal(self, &wanted);
        return false;
    }
    return true;
}

void model_free_all(model *self) {
    for (size_t i = 0; i < self->slot_count; i++)
        if (self->slots[i].block) model_apply(self, (request){.op = OP_FREE, .slot = i});
}
