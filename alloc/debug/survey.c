// Visiting every block while interrupts go on using the heap. The place in a chain is kept as an
// address, and not as a link, which could dangle.
#include "internal.h"

// The lowest block above `after`, as far as the chain can be followed.
static const header *following(const header *h, uintptr_t after) {
    const header *lowest = NULL;
    for (; h; h = block_is_sealed(h) ? h->next : NULL)
        if ((uintptr_t)h > after && (!lowest || (uintptr_t)h < (uintptr_t)lowest)) lowest = h;
    return lowest;
}

// Called locked, and unlocks. False ends the survey.
static bool show(const header *h, uint32_t saved, survey_visitor *visit, void *context) {
    if (!h) {
        cairn_port_unlock(saved);
        return true;
    }
    cairn_debug_report finding = cairn_debug_examine(h);
    const uint32_t serial = h->history;
    cairn_port_unlock(saved);
    return visit(context, &finding, serial);
}

static bool survey_slot(void *const *slot, survey_visitor *visit, void *context) {
    const uint32_t saved = cairn_port_lock();
    return show(*slot, saved, visit, context);
}

static bool survey_chain(void *const *chain, survey_visitor *visit, void *context) {
    const header *h = NULL;
    do {
        const uint32_t saved = cairn_port_lock();
        h = following(*chain, (uintptr_t)h);
        if (!show(h, saved, visit, context)) return false;
    } while (h);
    return true;
}

bool cairn_debug_survey(cairn_debug *self, cairn_site site, survey_visitor *visit, void *context) {
    uint32_t saved;
    if (!lock_or_fault(&saved, NULL, site)) return false;
    cairn_port_unlock(saved);
    bool more = true;
    for (size_t i = 0; more && i < self->tables.quarantine_length; i++)
        more = survey_slot(&self->tables.quarantine[i], visit, context);
    for (size_t i = 0; more && i < self->tables.index_length; i++)
        more = survey_chain(&self->tables.index[i], visit, context);
    return true;
}
