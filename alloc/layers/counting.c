// A request is admitted, passed to the parent unlocked, then recorded. In between, its bytes are
// promised, so that an interrupt cannot spend the same part of the quota.
#include "masking.h"
#include <cairn/counting.h>

typedef struct cairn_counting_sums sums;

typedef struct request {
    cairn_counting *counting;
    size_t size;
    size_t old_size; // usable; zero for a new block
} request;

static size_t growth_of(const request *it) { return it->size - it->old_size; }

static void tally(cairn_tally *into, size_t size) {
    into->count++;
    into->bytes += size;
}

static bool is_chosen_to_fail(cairn_counting *counting) {
    return counting->countdown != 0 && --counting->countdown == 0;
}

static bool quota_allows(const cairn_counting *counting, size_t growth) {
    return counting->quota == CAIRN_NO_QUOTA ||
           (uint64_t)counting->sums.live_bytes + counting->promised + growth <= counting->quota;
}

static bool admit(const request *it, const void *caller) {
    cairn_counting *const counting = it->counting;
    uint32_t saved;
    if (!masking_begin(&saved, NULL, caller)) return false;
    const bool admitted = !is_chosen_to_fail(counting) && quota_allows(counting, growth_of(it));
    if (admitted)
        counting->promised += growth_of(it);
    else
        tally(&counting->sums.failed, it->size);
    cairn_port_unlock(saved);
    return admitted;
}

// A size of zero stands for no block.
static void change_live(sums *all, size_t old_size, size_t new_size) {
    if (old_size == 0) all->live_count++;
    if (new_size == 0) all->live_count--;
    all->live_bytes += new_size - old_size;
    if (all->live_bytes > all->live_peak) all->live_peak = all->live_bytes;
}

static void cover(sums *all, uintptr_t first, uintptr_t last) {
    if (all->lowest == 0 || first < all->lowest) all->lowest = first;
    if (last > all->highest) all->highest = last;
}

// Returns `block`, the parent's answer to an admitted request.
static void *record(const request *it, void *block) {
    sums *const all = &it->counting->sums;
    const size_t usable = cairn_usable_size(it->counting->allocator.parent, block);
    const uint64_t square = (uint64_t)it->size * it->size;

    const uint32_t saved = cairn_port_lock();
    it->counting->promised -= growth_of(it);
    tally(block ? &all->total : &all->failed, it->size);
    if (block) {
        all->squares_high += __builtin_add_overflow(all->squares_low, square, &all->squares_low);
        change_live(all, it->old_size, usable);
        cover(all, (uintptr_t)block, (uintptr_t)block + usable - 1);
    }
    cairn_port_unlock(saved);
    return block;
}

static void *counting_alloc(cairn_allocator *self, size_t size) {
    const request it = {(cairn_counting *)self, size, 0};
    if (!admit(&it, __builtin_return_address(0))) return NULL;
    return record(&it, cairn_alloc(self->parent, cairn_layer_nonzero(size)));
}

static void *counting_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    const request it = {(cairn_counting *)self, size, 0};
    if (!admit(&it, __builtin_return_address(0))) return NULL;
    return record(&it, cairn_alloc_aligned(self->parent, alignment, cairn_layer_nonzero(size)));
}

static void *counting_alloc_zeroed(cairn_allocator *self, size_t count, size_t size) {
    request it = {(cairn_counting *)self, 0, 0};
    if (__builtin_mul_overflow(count, size, &it.size)) it.size = SIZE_MAX;
    if (!admit(&it, __builtin_return_address(0))) return NULL;
    return record(&it, cairn_alloc_zeroed(self->parent, 1, cairn_layer_nonzero(it.size)));
}

// False if the lock turned the caller away.
static bool record_release(cairn_allocator *self, size_t old_size, size_t new_size,
                           const void *caller) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, caller)) return false;
    change_live(&((cairn_counting *)self)->sums, old_size, new_size);
    cairn_port_unlock(saved);
    return true;
}

static void counting_free(cairn_allocator *self, void *block) {
    const size_t size = cairn_usable_size(self->parent, block);
    if (size != 0 && record_release(self, size, 0, __builtin_return_address(0)))
        cairn_free(self->parent, block);
}

static void *shrink(cairn_allocator *self, void *block, size_t old_size, size_t size,
                    const void *caller) {
    // The new size is known only afterwards, so this first finds out if it can be recorded.
    if (!record_release(self, old_size, old_size, caller)) return NULL;
    cairn_resize(self->parent, block, size);
    record_release(self, old_size, cairn_usable_size(self->parent, block), caller);
    return block;
}

static void *counting_resize(cairn_allocator *self, void *block, size_t size) {
    if (!block || size == 0) return cairn_layer_resize(self, block, size);
    const void *const caller = __builtin_return_address(0);
    const request it = {(cairn_counting *)self, size, cairn_usable_size(self->parent, block)};
    if (it.old_size == 0) return NULL;
    if (size <= it.old_size) return shrink(self, block, it.old_size, size, caller);
    return admit(&it, caller) ? record(&it, cairn_resize(self->parent, block, size)) : NULL;
}

static const cairn_allocator_calls counting_calls = {
    .alloc = counting_alloc,
    .alloc_aligned = counting_alloc_aligned,
    .alloc_zeroed = counting_alloc_zeroed,
    .resize = counting_resize,
    .free = counting_free,
    .usable_size = cairn_layer_parent_size,
    .walk = cairn_layer_parent_walk,
};

cairn_allocator *cairn_counting_init(cairn_counting *counting, cairn_allocator *parent) {
    *counting = (cairn_counting){.allocator = {&counting_calls, parent, "counting"},
                                 .quota = CAIRN_NO_QUOTA};
    return &counting->allocator;
}

static void set_locked(size_t *setting, size_t value, const void *caller) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, caller)) return;
    *setting = value;
    cairn_port_unlock(saved);
}

void cairn_counting_set_quota(cairn_counting *counting, size_t bytes) {
    set_locked(&counting->quota, bytes, __builtin_return_address(0));
}

void cairn_counting_fail_nth(cairn_counting *counting, size_t n) {
    set_locked(&counting->countdown, n, __builtin_return_address(0));
}
