// Page hooks that stand in for hardware, and hold the heap to the rules of <cairn/pages.h>.
//
// A decommitted page is scrambled and forbidden, and must come back unwritten. A committed page is
// full of `junk`.
#ifndef PAGER_H
#define PAGER_H

#include <cairn/pages.h>
#include <stdint.h>

typedef struct pager {
    cairn_pages pages;
    cairn_heap *heap;
    uint8_t *is_down; // a flag for each page

    // Set by the test.
    uint32_t junk;
    bool refuses;
    void (*during_hook)(struct pager *self);

    // Kept by the hooks.
    size_t commits; // refused ones too
    size_t decommits;
    size_t bytes_down;
    uint8_t *last_address;
    size_t last_size;
    bool last_masked;
    bool last_in_handler;
} pager;

// Makes hooks for the pages at `base`, without attaching them. `groups` must outlive them.
pager *pager_new(cairn_heap *heap, void *base, const cairn_page_group *groups, size_t group_count);

// Expects cairn_pages_is_committed to agree on every page, and the decommitted ones unwritten.
void pager_expect_agreement(const pager *self);

#endif
