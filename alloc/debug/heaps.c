// Setting debugging heaps up and destroying them, and questions that span them all.
#include "internal.h"

static cairn_debug *heaps;

// The link to `self`, or else the null one that ends the list. Needs the lock.
static cairn_debug **link_to(const cairn_debug *self) {
    cairn_debug **link = &heaps;
    while (*link && *link != self) link = &(*link)->next;
    return link;
}

static bool delist(const cairn_debug *self, cairn_site site) {
    uint32_t saved;
    if (!lock_or_fault(&saved, NULL, site)) return false;
    cairn_debug **const link = link_to(self);
    if (*link) *link = self->next;
    cairn_port_unlock(saved);
    return true;
}

static void enlist(cairn_debug *self) {
    const uint32_t saved = cairn_port_lock();
    *link_to(self) = self;
    cairn_port_unlock(saved);
}

static void clear(const cairn_debug_tables *tables) {
    for (size_t i = 0; i < tables->index_length; i++) tables->index[i] = NULL;
    for (size_t i = 0; i < tables->quarantine_length; i++) tables->quarantine[i] = NULL;
    for (size_t i = 0; i < tables->tallies_length; i++) tables->tallies[i] = (cairn_debug_tally){0};
}

BLAMES_CALLER cairn_allocator *cairn_debug_init(cairn_debug *self, cairn_allocator *parent,
                                                const cairn_debug_tables *tables) {
    if (!cairn_layer_is_alignment(tables->index_length) || !tables->quarantine_length ||
        tables->tallies_length < CAIRN_DEBUG_TALLIES_MIN)
        return NULL;
    if (!delist(self, CAIRN_CALLER)) return NULL; // it may be starting afresh
    clear(tables);
    *self = (cairn_debug){.allocator = {&cairn_debug_calls, parent, "debug"}, .tables = *tables};
    if (!tables->quarantine_bytes) self->tables.quarantine_bytes = SIZE_MAX;
    self->room = self->tables.quarantine_bytes;
    enlist(self);
    return &self->allocator;
}

typedef struct demolition {
    cairn_debug *heap;
    cairn_site site;
} demolition;

static bool free_if_live(void *context, cairn_debug_report *finding, uint32_t serial) {
    (void)serial;
    const demolition *const d = context;
    if (finding->kind != CAIRN_BUG_HEADER && !finding->block.is_freed)
        cairn_debug_free(d->heap, d->site, finding->block.address);
    return true;
}

BLAMES_CALLER size_t cairn_debug_destroy(cairn_debug *self) {
    demolition d = {self, CAIRN_CALLER};
    if (!delist(self, d.site)) return 0;
    const size_t leaks = cairn_debug_report_leaks_at(self, d.site);
    cairn_debug_survey(self, d.site, free_if_live, &d);
    cairn_debug_flush_at(self, d.site);
    return leaks;
}

// Needs the lock.
static header *find_anywhere(const void *address) {
    for (const cairn_debug *heap = heaps; heap; heap = heap->next) {
        search s = index_begin(heap, address);
        if (index_find(&s, address)) return s.reached;
    }
    return NULL;
}

bool cairn_debug_find(const void *address, cairn_debug_block *block) {
    uint32_t saved;
    if (!lock_quietly(&saved)) return false;
    const header *const h = find_anywhere(address);
    if (h && block) *block = cairn_debug_examine(h).block;
    cairn_port_unlock(saved);
    return h != NULL;
}

bool cairn_debug_set_owner(const void *address, const char *owner) {
    uint32_t saved;
    if (!lock_quietly(&saved)) return false;
    header *const h = find_anywhere(address);
    if (h) {
        h->owner = owner;
        block_seal(h, block_flags(h));
    }
    cairn_port_unlock(saved);
    return h != NULL;
}
