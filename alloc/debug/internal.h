// What the debugging heap's files share.
#ifndef CAIRN_DEBUG_INTERNAL_H
#define CAIRN_DEBUG_INTERNAL_H

#include "../layers/masking.h"
#include "index.h"

// For functions that blame their return address.
#define BLAMES_CALLER __attribute__((noinline))

extern const cairn_allocator_calls cairn_debug_calls;

STEP const void *caller_of(cairn_site site) { return site.is_text ? NULL : site.where; }

STEP bool lock_or_fault(uint32_t *saved, const void *pointer, cairn_site site) {
    return masking_begin(saved, pointer, caller_of(site));
}

STEP bool lock_quietly(uint32_t *saved) {
    *saved = cairn_port_lock();
    if (cairn_port_held(*saved)) return true;
    cairn_port_unlock(*saved);
    return false;
}

// ---- finding.c: reports, from a header that is locked or belongs to the caller.

// The block, with any damage to its header or, if it is live, to its guards.
cairn_debug_report cairn_debug_examine(const header *h);

// For a word at which poison_find_damage stopped.
cairn_debug_report cairn_debug_examine_poison(const header *h, const word *damaged);

// ---- report.c: call these unlocked.

void cairn_debug_deliver(const cairn_debug *self, cairn_site found, cairn_debug_report *report);

// For a block that belongs to the caller, and whose header, guards or poison are damaged.
void cairn_debug_report_damage(const cairn_debug *self, cairn_site found, const header *h);
void cairn_debug_report_poison(const cairn_debug *self, cairn_site found, const header *h,
                               const word *damaged);

// ---- overrun.c

// Replaces the report of a damaged header with that of an overrun below it, if there is one.
void cairn_debug_blame_overrun(const cairn_debug *self, cairn_debug_report *report);

// ---- survey.c

// `serial` is that of a live block. False ends the survey.
typedef bool survey_visitor(void *context, cairn_debug_report *finding, uint32_t serial);

// Examines each quarantined block, then each live one, and visits it unlocked. A block that stays
// as it is gets one visit, whatever else changes. False if the lock does not work here.
bool cairn_debug_survey(cairn_debug *self, cairn_site site, survey_visitor *visit, void *context);

// ---- diagnose.c

// What a pointer passed in turns out to be. A refusal has been reported.
typedef enum standing { LIVE, PARENTS, REFUSED } standing;

// For a pointer that a search did not find, having stopped at null or at the damaged header
// `reached`. Called locked, and unlocks.
standing cairn_debug_diagnose(cairn_debug *self, cairn_site site, const void *pointer,
                              const header *reached, uint32_t saved);

// ---- leaks.c

size_t cairn_debug_report_leaks_at(cairn_debug *self, cairn_site site);

// ---- free.c

// Quarantines a poisoned block at the expense of older ones, or else gives it to the parent.
void cairn_debug_squeeze_in(cairn_debug *self, cairn_site site, header *h);

size_t cairn_debug_flush_at(cairn_debug *self, cairn_site site);

#endif
