// Setting up and keeping a region's page map.
#include "page_map.h"

uintptr_t cairn_core_page_floor(const pager *p, uintptr_t address) {
    return page_at(p->pages, address).start;
}

uintptr_t cairn_core_page_ceiling(const pager *p, uintptr_t address) {
    const page pg = page_at(p->pages, address);
    return pg.start == address ? address : pg.start + pg.size;
}

void cairn_core_page_toggle(pager *p, uintptr_t low, uintptr_t high) {
    volatile uint32_t *const map = p->map;
    const size_t end = page_at(p->pages, high).number;
    for (size_t n = page_at(p->pages, low).number; n < end; n++) map[n / 32] ^= 1u << n % 32;
}

// Also true if there is no cold block.
STEP bool is_below_cold(const pager *p, const void *address) {
    return (uintptr_t)address <= (uintptr_t)p->cold - 1;
}

STEP bool page_is_up(const pager *p, page pg) { return !pg.size || !page_is_marked(p, pg); }

bool cairn_core_page_is_committed(const region *r, const void *address) {
    const pager *const p = r->pager;
    return !p || is_below_cold(p, address) || page_is_up(p, page_at(p->pages, (uintptr_t)address));
}

// The same under the lock, which is dropped for finding the page, as that grows with the table.
static bool header_is_committed(const region *r, const block *b, lock_t lock) {
    const pager *const p = r->pager;
    if (is_below_cold(p, b)) return true;
    unlock(lock);
    const page pg = page_at(p->pages, (uintptr_t)b);
    cairn_port_relock();
    return page_is_up(p, pg);
}

void cairn_core_pages_disown(cairn_heap *heap) {
    const lock_t lock = cairn_port_lock();
    heap->in_hook = false;
    heap_stir(heap);
    unlock(lock);
}

bool cairn_pages_is_committed(cairn_heap *heap, const void *address) {
    const region *const r = heap_region_around(heap, address);
    return !r || cairn_core_page_is_committed(r, address);
}

// Zero if the table breaks a rule.
static size_t count_pages(const cairn_pages *pages) {
    uintptr_t end = (uintptr_t)pages->base;
    size_t count = 0;
    if (!pages->commit || !pages->decommit || !pages->groups || end % CAIRN_ALIGNMENT) return 0;
    for (const cairn_page_group *g = pages->groups; g < pages->groups + pages->group_count; g++) {
        size_t bytes;
        if (g->size < CAIRN_PAGE_MIN || !is_power_of_two(g->size) ||
            __builtin_mul_overflow(g->size, g->count, &bytes) ||
            __builtin_add_overflow(end, bytes, &end))
            return 0;
        count += g->count;
    }
    return count;
}

static bool holds_a_page(const region *r, const cairn_pages *pages) {
    const uintptr_t low = (uintptr_t)r->memory;
    page pg = page_at(pages, low > (uintptr_t)pages->base ? low : (uintptr_t)pages->base);
    if (pg.size && pg.start < low) pg = page_at(pages, pg.start + pg.size);
    return pg.size && pg.start + pg.size <= low + r->size;
}

static bool install(cairn_heap *heap, region *r, pager *p) {
    const lock_t lock = cairn_port_lock();
    const bool vacant = !r->pager;
    if (vacant) {
        block_set_state(block_of(p), STATE_OWN);
        r->pager = p;
        heap_note_recourse(heap);
        r->seal = region_seal(r);
        r->index.merge_freed = cairn_core_merge_and_shed;
        // The last free block is no longer the last free memory.
        if (r == &heap->home) heap->reserve = r->end;
        heap_stir(heap);
    }
    unlock(lock);
    return vacant;
}

BLAMING cairn_status cairn_pages_attach(cairn_heap *heap, const void *address,
                                        const cairn_pages *pages) {
    static const pager_calls calls = {header_is_committed, cairn_core_serve_by_commit,
                                      cairn_core_largest_stretch};
    if (!cairn_core_may_lock(CALLER)) return CAIRN_ERROR_UNPRIVILEGED;
    region *const r = heap_region_around(heap, address);
    if (!r) return CAIRN_ERROR_NO_REGION;
    if (r->pager) return CAIRN_ERROR_IN_USE;
    const size_t count = pages ? count_pages(pages) : 0;
    if (!count || !holds_a_page(r, pages)) return CAIRN_ERROR_BAD_PAGES;

    const size_t size = sizeof(pager) + (count + 31) / 32 * sizeof(uint32_t);
    request q = {.only = r};
    if (!cairn_core_describe_request(&q, size, CAIRN_ALIGNMENT)) return CAIRN_ERROR_NO_MEMORY;
    cairn_core_tidy(heap, q.room);
    pager *const p = cairn_core_place(heap, &q);
    if (!p) return CAIRN_ERROR_NO_MEMORY;
    __builtin_memset(p, 0, size);
    p->calls = &calls;
    p->heap = heap;
    p->pages = pages;
    p->threshold = pages_threshold(pages);
    if (install(heap, r, p)) return CAIRN_OK;
    cairn_heap_free(heap, p);
    return CAIRN_ERROR_IN_USE;
}
