// The debugging heap over the system heap. It lives there too, in one block with its tables, so
// that they can be sized to fit.
#include "internal.h"
#include <cairn/debug_malloc.h>

enum {
    BYTES_PER_QUARANTINED = 512,
    QUARANTINE_MIN = 4,
    QUARANTINE_MAX = 256,
    QUARANTINE_SHARE = 8, // it gives way only to this heap, and others use the system heap too
    BYTES_PER_TALLY = 2048,
    TALLIES_MAX = 64,
};

typedef struct home {
    cairn_debug heap;
    cairn_debug_tally tallies[]; // then the index and the quarantine
} home;

static cairn_debug *volatile opened;

static size_t clamp(size_t value, size_t least, size_t most) {
    if (value < least) return least;
    return value > most ? most : value;
}

static cairn_debug_tables plan(size_t heap_size) {
    return (cairn_debug_tables){
        .index_length = CAIRN_DEBUG_INDEX_LENGTH(heap_size),
        .quarantine_length =
            clamp(heap_size / BYTES_PER_QUARANTINED, QUARANTINE_MIN, QUARANTINE_MAX),
        .quarantine_bytes = heap_size / QUARANTINE_SHARE,
        .tallies_length = clamp(heap_size / BYTES_PER_TALLY, CAIRN_DEBUG_TALLIES_MIN, TALLIES_MAX)};
}

// CAIRN_HEAP_MAX keeps the sizes far from overflow.
static cairn_debug *build(cairn_allocator *parent) {
    const cairn_stats stats = cairn_heap_stats(cairn_allocator_heap(parent));
    cairn_debug_tables tables = plan(stats.used + stats.free);
    const size_t links = tables.index_length + tables.quarantine_length;
    home *const h = cairn_alloc(parent, sizeof *h + tables.tallies_length * sizeof *h->tallies +
                                            links * sizeof(void *));
    if (!h) return NULL;
    tables.tallies = h->tallies;
    tables.index = (void **)(tables.tallies + tables.tallies_length);
    tables.quarantine = tables.index + tables.index_length;
    cairn_debug_init(&h->heap, parent, &tables);
    h->heap.shares_parent = true; // free() also takes blocks from cairn_region_alloc and the like
    return &h->heap;
}

// Of two first callers that race, the slower gives its copy back.
__attribute__((noinline, cold)) static cairn_debug *open_once(void) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, NULL)) return NULL;
    cairn_port_unlock(saved);

    cairn_allocator *const parent = cairn_system_allocator();
    cairn_debug *const mine = build(parent);
    saved = cairn_port_lock();
    if (!opened) opened = mine;
    cairn_port_unlock(saved);
    if (mine && mine != opened) {
        cairn_debug_destroy(mine);
        cairn_free(parent, mine);
    }
    return opened;
}

cairn_debug *cairn_debug_system(void) {
    cairn_debug *const heap = opened;
    return heap ? heap : open_once();
}

void *cairn_debug_system_alloc(cairn_site site, size_t size) {
    cairn_debug *const heap = cairn_debug_system();
    return heap ? cairn_debug_alloc(heap, site, size) : NULL;
}

void *cairn_debug_system_alloc_aligned(cairn_site site, size_t alignment, size_t size) {
    cairn_debug *const heap = cairn_debug_system();
    return heap ? cairn_debug_alloc_aligned(heap, site, alignment, size) : NULL;
}

void *cairn_debug_system_alloc_zeroed(cairn_site site, size_t count, size_t size) {
    cairn_debug *const heap = cairn_debug_system();
    return heap ? cairn_debug_alloc_zeroed(heap, site, count, size) : NULL;
}

// Without the debugging heap, a block can only be the system heap's own.

void *cairn_debug_system_resize(cairn_site site, void *block, size_t size) {
    cairn_debug *const heap = cairn_debug_system();
    if (heap) return cairn_debug_resize(heap, site, block, size);
    return block ? cairn_resize(cairn_system_allocator(), block, size) : NULL;
}

void cairn_debug_system_free(cairn_site site, void *block) {
    if (!block) return;
    cairn_debug *const heap = cairn_debug_system();
    if (heap)
        cairn_debug_free(heap, site, block);
    else
        cairn_free(cairn_system_allocator(), block);
}

size_t cairn_debug_system_usable_size(cairn_site site, const void *block) {
    cairn_debug *const heap = cairn_debug_system();
    return heap ? cairn_debug_usable_size(heap, site, block)
                : cairn_usable_size(cairn_system_allocator(), block);
}
