// Further regions. Each has its own index; the cache and the ledger are the heap's.
#include "entry.h"
#include "layout.h"
#include "release.h"

// A plain request that the first region could not serve. As there, it makes room in a full cache.
static void *spill(span_t span, cairn_heap *heap, lock_t lock) {
    if (DEFERRING && UNLIKELY(ledger_cache_is_full(heap)) && !(lock & SEARCH_TIDIED))
        return cairn_core_review(span, heap, cairn_port_lock() | (lock & SEARCH_TRY));
    uint32_t own_bin = bin_of(span);
    SETTLE(own_bin);
    for (region *r = heap->home.next; r; r = r->next) {
        free_index *index = &r->index;
        OPAQUE(index);
        uint32_t bin = own_bin;
        cairn_port_relock();
        block *const b = index_find(index, span, &bin);
        if (b && LIKELY(region_serves_plain(r))) {
            index_pop(index, b, bin);
            span = space_cut(r, index, b, span, false);
            r->taken += span;
            return hand_out(heap, b, span, lock);
        }
        unlock(lock);
    }
    return miss_everywhere(span, heap, lock);
}

static void *place(span_t span, cairn_heap *heap, lock_t lock, unsigned attributes) {
    unlock(lock);
    const request q = {.span = span, .room = span, .attributes = attributes};
    return cairn_core_place(heap, &q);
}

static void merge_cached(block *b, cairn_heap *heap, lock_t lock) {
    region *r = &heap->home;
    while (!region_holds(r, b)) r = r->next;
    r->taken -= header_span(b->header);
    cairn_core_merge(b, &r->index, lock);
}

// A shortcut for the usual case: a live block, in a further region that has no pages.
static void free_in_bank(void *payload, cairn_heap *heap, lock_t lock, const void *caller) {
    block *const b = block_of(payload);
    region *r = heap->home.next;
    while (r && !region_could_start(r, b)) r = r->next;
    if (LIKELY(r && !r->pager && cairn_port_held_quickly(lock) && header_is_used(b->header))) {
        release(b, heap, lock, r);
        return;
    }
    lock_yield(lock); // the regions are searched again
    cairn_core_free_checked(payload, heap, lock, caller);
}

static const bank_calls banks = {free_in_bank, spill, place, merge_cached};

static bool overlaps(const region *r, const void *memory, size_t size) {
    return (uintptr_t)memory - (uintptr_t)r->memory < r->size ||
           (uintptr_t)r->memory - (uintptr_t)memory < size;
}

// Links an empty region over the memory, so that no interrupt can add the same memory meanwhile.
static cairn_status reserve(cairn_heap *heap, void *memory, size_t size, unsigned attributes) {
    const lock_t lock = cairn_port_lock();
    cairn_status status = CAIRN_OK;
    size_t total = size;
    region *last = NULL;
    for (region *r = &heap->home; r && status == CAIRN_OK; last = r, r = r->next) {
        total += r->size;
        if (overlaps(r, memory, size))
            status = CAIRN_ERROR_OVERLAP;
        else if (total > CAIRN_HEAP_MAX)
            status = CAIRN_ERROR_TOO_LARGE;
        lock_yield(lock);
    }
    if (status == CAIRN_OK) {
        region *const r = control_address(memory);
        r->first = r->end = NULL;
        r->next = NULL;
        r->pager = NULL;
        r->memory = memory;
        r->size = size;
        r->attributes = attributes;
        r->seal = region_seal(r);
        r->taken = r->index.map[0] = r->index.map[1] = 0;
        run_forget(r);
        last->next = r;
        last->seal = region_seal(last);
        heap->banks = &banks;
        heap_note_recourse(heap);
        heap_stir(heap);
    }
    unlock(lock);
    return status;
}

BLAMING cairn_status cairn_region_add(cairn_heap *heap, void *memory, size_t size,
                                      unsigned attributes) {
    if (!cairn_core_may_lock(CALLER)) return CAIRN_ERROR_UNPRIVILEGED;
    cairn_status status = heap_is_open(heap) ? vet_memory(memory, size) : CAIRN_ERROR_NO_REGION;
    if (status == CAIRN_OK) status = reserve(heap, memory, size, attributes);
    if (status != CAIRN_OK) return status;

    region *const r = control_address(memory);
    const size_t reserved = control_size(sizeof *r, size);
    __builtin_memset(r->index.heads, 0, reserved - offsetof(region, index.heads));
    const lock_t lock = cairn_port_lock();
    // A full first region no longer means a full heap.
    if (region_serves_plain(r)) heap->reserve = heap->home.end;
    heap_stir(heap);
    region_open(r, reserved);
    cairn_core_merge(r->first, &r->index, lock);
    return CAIRN_OK;
}

BLAMING void cairn_region_set_first_attributes(cairn_heap *heap, unsigned attributes) {
    if (!cairn_core_may_lock(CALLER)) return;
    const lock_t lock = cairn_port_lock();
    heap->home.attributes = attributes | CAIRN_REGION_SPILL;
    unlock(lock);
}

BLAMING void *cairn_region_alloc(cairn_heap *heap, unsigned attributes, size_t alignment,
                                 size_t size) {
    const lock_t lock = cairn_port_lock();
    if (!lock_holds(lock, CALLER)) return NULL;
    if (attributes >= CAIRN_REGION_SPILL) return cairn_core_refuse(heap, lock);
    heap->banks = &banks; // for resizing the block, even in a heap of one region
    heap_note_recourse(heap);
    unlock(lock);
    return cairn_core_serve(heap, &(request){.attributes = attributes}, size, alignment, CALLER);
}

BLAMING void *cairn_region_alloc_near(cairn_heap *heap, const void *address, size_t size) {
    request q = {.attempt = cairn_core_place, .only = heap_region_around(heap, address)};
    if (!cairn_core_may_lock(CALLER)) return NULL;
    if (q.only && cairn_core_describe_request(&q, size, CAIRN_ALIGNMENT)) {
        void *payload = cairn_core_place(heap, &q);
        if (!payload) payload = request_recover(heap, &q);
        if (payload) return payload;
    }
    return cairn_core_alloc_other(size, heap, cairn_port_lock(), CALLER);
}

// The first region's quick paths count only for the heap as a whole. Needs the lock.
static span_t region_used(const cairn_heap *heap, const region *r) {
    if (r != &heap->home) return r->taken;
    span_t used = ledger_used(heap);
    for (r = r->next; r; r = r->next) used -= r->taken < used ? r->taken : used;
    return used;
}

BLAMING bool cairn_region_get_stats(cairn_heap *heap, size_t index, cairn_region_stats *stats) {
    region *r = &heap->home;
    while (r && index--) r = r->next;
    if (!r || !cairn_core_may_lock(CALLER)) return false;
    cairn_core_tidy(heap, SPAN_MIN);
    const span_t largest = cairn_core_largest(heap, r);
    const lock_t lock = cairn_port_lock();
    const span_t used = region_used(heap, r);
    unlock(lock);
    *stats = (cairn_region_stats){
        .memory = r->memory,
        .size = r->size,
        .attributes = r == &heap->home ? r->attributes & ~CAIRN_REGION_SPILL : r->attributes,
        .used = span_bytes(used),
        .free = span_bytes(block_distance(r->first, r->end) - used),
        .consumed = region_consumed(r),
        .largest = largest ? span_usable(largest) : 0,
    };
    return true;
}
