// Further regions. Each has its own index; the cache and the ledger are the heap's.
#include "entry.h"

// A plain request that the first region could not serve.
static void *spill(cairn_heap *heap, span_t span) {
    for (region *r = heap->home.next; r; r = r->next) {
        if (!region_serves_plain(heap, r)) continue;
        const lock_t lock = cairn_port_lock();
        const uint32_t bin = index_find(&r->index, span);
        if (bin) {
            block *const b = space_cut(r, bin, &span, STATE_USED, false);
            r->taken += span;
            return hand_out(heap, b, span, lock);
        }
        cairn_port_unlock(lock);
    }
    return NULL;
}

static bool overlaps(const region *r, const void *memory, size_t size) {
    return (uintptr_t)memory - (uintptr_t)r->memory < r->size ||
           (uintptr_t)r->memory - (uintptr_t)memory < size;
}

// Returns the last region, or null with the reason why the memory cannot join them.
static region *last_region_if_fits(cairn_heap *heap, const void *memory, size_t size,
                                   cairn_status *status) {
    size_t total = size;
    for (region *r = &heap->home;; r = r->next) {
        total += r->size;
        if (overlaps(r, memory, size))
            *status = CAIRN_ERROR_OVERLAP;
        else if (total > CAIRN_HEAP_MAX)
            *status = CAIRN_ERROR_TOO_LARGE;
        if (*status != CAIRN_OK) return NULL;
        if (!r->next) return r;
    }
}

cairn_status cairn_region_add(cairn_heap *heap, void *memory, size_t size, unsigned attributes) {
    if (!cairn_core_may_lock(CALLER)) return CAIRN_ERROR_UNPRIVILEGED;
    cairn_status status = heap_is_open(heap) ? cairn_core_vet(memory, size) : CAIRN_ERROR_NO_REGION;
    if (status != CAIRN_OK || !last_region_if_fits(heap, memory, size, &status)) return status;
    region *const r = control_address(memory);
    __builtin_memset(r, 0, sizeof *r);
    cairn_core_region_open(r, memory, size, sizeof *r, attributes);

    const lock_t lock = cairn_port_lock();
    region *const last =
        last_region_if_fits(heap, memory, size, &status); // an interrupt may add one
    if (last) {
        last->next = r;
        last->seal = region_seal(last);
        if (region_serves_plain(heap, r)) {
            heap->spill = spill;
            heap->reserve = heap->home.end; // a full first region no longer means a full heap
        }
        heap_stir(heap);
    }
    cairn_port_unlock(lock);
    return status;
}

void cairn_region_set_first_attributes(cairn_heap *heap, unsigned attributes) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->home.attributes = attributes;
    heap->home.seal = region_seal(&heap->home);
    cairn_port_unlock(lock);
}

void *cairn_region_alloc(cairn_heap *heap, unsigned attributes, size_t alignment, size_t size) {
    if (attributes >= CAIRN_REGION_SPILL) return cairn_core_refuse(heap, CALLER);
    return cairn_core_serve(heap, &(request){.attributes = attributes}, size, alignment, CALLER);
}

void *cairn_region_alloc_near(cairn_heap *heap, const void *address, size_t size) {
    region *const near = heap_region_around(heap, address);
    request q = {.attempt = cairn_core_place, .only = near};
    if (near && cairn_core_describe_request(&q, size, CAIRN_ALIGNMENT)) {
        if (!cairn_core_may_lock(CALLER)) return NULL;
        void *payload = cairn_core_place(heap, &q);
        if (!payload) payload = cairn_core_recover(heap, &q, DEFERRING);
        if (payload) return payload;
    }
    return entry_alloc(heap, size, CALLER);
}

// The first region's quick paths count only for the heap as a whole. Needs the lock.
static span_t region_used(const cairn_heap *heap, const region *r) {
    if (r != &heap->home) return r->taken;
    span_t used = ledger_used(heap);
    for (r = r->next; r; r = r->next) used -= r->taken < used ? r->taken : used;
    return used;
}

bool cairn_region_get_stats(cairn_heap *heap, size_t index, cairn_region_stats *stats) {
    region *r = &heap->home;
    while (r && index--) r = r->next;
    if (!r || !cairn_core_may_lock(CALLER)) return false;
    cairn_core_tidy(heap, SPAN_MIN);
    const span_t largest = cairn_core_largest(heap, r);
    const lock_t lock = cairn_port_lock();
    const span_t used = region_used(heap, r);
    cairn_port_unlock(lock);
    *stats = (cairn_region_stats){
        .memory = r->memory,
        .size = r->size,
        .attributes = r->attributes,
        .used = span_bytes(used),
        .free = span_bytes(block_distance(r->first, r->end) - used),
        .consumed = region_consumed(r),
        .largest = largest ? span_usable(largest) : 0,
    };
    return true;
}
