// Counting bytes by site in a fixed table: the Space-Saving algorithm, within groups of four so
// that a call looks at no more. A newcomer replaces the lightest, and inherits its ceiling.
#ifndef CAIRN_DEBUG_TALLY_H
#define CAIRN_DEBUG_TALLY_H

#include "block.h"

enum { GROUP = CAIRN_DEBUG_TALLIES_MIN };

STEP cairn_debug_tally *tally_group(const cairn_debug *self, cairn_site site) {
    const uint32_t hash = (uintptr_t)site.where * 0x9e3779b1u >> 16;
    return &self->tables.tallies[(hash * (self->tables.tallies_length / GROUP) >> 16) * GROUP];
}

STEP cairn_debug_tally *tally_entry(cairn_debug_tally *group, cairn_site site) {
    for (cairn_debug_tally *t = group; t != group + GROUP; t++)
        if (t->site.where == site.where) return t;
    cairn_debug_tally *lightest = group;
    for (cairn_debug_tally *t = group + 1; t != group + GROUP; t++)
        if (t->ceiling < lightest->ceiling) lightest = t;
    lightest->site = site;
    lightest->bytes = lightest->calls = 0;
    return lightest;
}

// Needs the lock.
STEP void tally_add(cairn_debug_tally *group, cairn_site site, size_t size) {
    cairn_debug_tally *const t = tally_entry(group, site);
    t->calls++;
    t->bytes += size;
    t->ceiling += size;
}

#endif
