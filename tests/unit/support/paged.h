// The heap that most tests of pages start from: one region, wholly under small uniform pages.
#ifndef PAGED_H
#define PAGED_H

#include "rig.h"

#define PAGED_SIZE ((size_t)4096)
#define PAGED_PAGE ((size_t)128)

typedef struct paged {
    rig *rig;
    cairn_heap *heap;
    pager *hooks;
} paged;

paged paged_new(size_t threshold);

// The same, with every page that can be decommitted.
paged paged_trimmed(void);

#endif
