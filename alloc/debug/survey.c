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

static bool survey_chain(void *const *chain, survey_visitor *visit, void *context) {
    for (uintptr_t after = 0;;) {
        const uint32_t saved = cairn_port_lock();
        const header *const h = following(*chain, after);
        if (!h) {
            cairn_port_unlock(saved);
            return true;
        }
        cairn_debug_report finding = cairn_debug_examine(h);
        const uint32_t serial = h->history;
        cairn_port_unlock(saved);
        if (!visit(context, &finding, serial)) return false;
        after = (uintptr_t)h;
    }
}

bool cairn_debug_survey(cairn_debug *self, cairn_site site, survey_visitor *visit, void *context) {
    uint32_t saved;
    if (!lock_or_fault(&saved, NULL, site)) return false;
    cairn_port_unlock(saved);
    for (size_t i = 0; i < self->tables.index_length; i++)
        if (!survey_chain(&self->tables.index[i], visit, context)) break;
    return true;
}
