// A heap on guarded memory, with the test's own record of its regions and pages.
#ifndef RIG_H
#define RIG_H

#include "pager.h"

#include <cairn/inspect.h>
#include <cairn/region.h>

#define RIG_MAX_BANKS 4u

typedef struct bank {
    uint8_t *memory;
    size_t size;
    unsigned attributes;
    cairn_page_group uniform;
    pager *pager; // null without pages
} bank;

typedef struct rig {
    cairn_heap *heap;
    size_t bank_count;
    bank banks[RIG_MAX_BANKS];
} rig;

// For tests that need only the heap. Like every rig, it makes a fault fail the case.
cairn_heap *heap_in(void *memory, size_t size);
cairn_heap *heap_of(size_t size);

// 64 KiB, or what the board has: at least 2 KiB.
cairn_heap *usual_heap(void);

rig *rig_new(size_t size);
bank *rig_add(rig *self, size_t size, unsigned attributes);

// Puts a bank under uniform pages that start where it starts.
pager *rig_page(rig *self, bank *paged, size_t page_size, size_t threshold);

// The same for any table.
pager *rig_page_groups(rig *self, bank *paged, const cairn_page_group *groups, size_t group_count,
                       size_t threshold);

// The bank that holds `address`, which must exist.
const bank *rig_bank_of(const rig *self, const void *address);

// Whether a request for `attributes`, or a plain one for none, may be served from the bank.
bool rig_bank_serves(const rig *self, const bank *candidate, unsigned attributes);

// Expects true statistics for the heap and for each region, and a true page map.
cairn_stats rig_expect_true_stats(const rig *self);

// Changes if any byte of the heap does.
uint32_t rig_digest(const rig *self);

#endif
