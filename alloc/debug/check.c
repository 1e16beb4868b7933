// Looking for damage on demand.
#include "internal.h"

enum { WORDS_PER_LOCK = 16 };

typedef struct checker {
    cairn_debug *heap;
    cairn_site site;
    size_t reports;
} checker;

static bool report_if_damaged(void *context, cairn_debug_report *finding, uint32_t serial) {
    (void)serial;
    checker *const c = context;
    if (finding->kind == CAIRN_BUG_NONE) return true;
    c->reports++;
    cairn_debug_deliver(c->heap, c->site, finding);
    return true;
}

// Checks a few words of a quarantined block, starting at `from`. False at its end, or at damage.
static bool check_piece(const header *h, size_t from, cairn_debug_report *finding) {
    if (!h || !block_is_sealed(h) || from >= block_poison_words(h)) return false;
    const size_t left = block_poison_words(h) - from;
    const word *const damaged =
        poison_find_damage(block_poison(h) + from, left < WORDS_PER_LOCK ? left : WORDS_PER_LOCK);
    if (damaged) *finding = cairn_debug_examine_poison(h, damaged);
    return !damaged;
}

// The slot is read afresh for each piece, as an interrupt may release its block.
static void check_slot(checker *c, void *const *slot) {
    cairn_debug_report finding = {.kind = CAIRN_BUG_NONE};
    bool more = true;
    for (size_t from = 0; more; from += WORDS_PER_LOCK) {
        const uint32_t saved = cairn_port_lock();
        more = check_piece(*slot, from, &finding);
        cairn_port_unlock(saved);
    }
    report_if_damaged(c, &finding, 0);
}

BLAMES_CALLER size_t cairn_debug_check(cairn_debug *self) {
    checker c = {self, CAIRN_CALLER, 0};
    if (!cairn_debug_survey(self, c.site, report_if_damaged, &c)) return 0;
    for (size_t i = 0; i < self->tables.quarantine_length; i++)
        check_slot(&c, &self->tables.quarantine[i]);
    return c.reports;
}
