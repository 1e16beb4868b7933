// Leak reports.
#include "internal.h"

typedef struct leak_search {
    cairn_debug *heap;
    cairn_site site;
    uint32_t from;
    uint64_t span; // of serial numbers, which wrap
    size_t leaks;
} leak_search;

static bool report_if_leaked(void *context, cairn_debug_report *finding, uint32_t serial) {
    leak_search *const s = context;
    if (finding->kind != CAIRN_BUG_HEADER) {
        if (finding->block.is_freed || serial - s->from >= s->span) return true;
        finding->kind = CAIRN_BUG_LEAK;
        finding->pointer = finding->block.address;
        s->leaks++;
    }
    cairn_debug_deliver(s->heap, s->site, finding);
    return true;
}

static size_t report_span(cairn_debug *self, cairn_site site, uint32_t from, uint64_t span) {
    leak_search s = {self, site, from, span, 0};
    cairn_debug_survey(self, site, report_if_leaked, &s);
    return s.leaks;
}

cairn_debug_mark cairn_debug_mark_now(const cairn_debug *self) {
    return *(const volatile uint32_t *)&self->serial;
}

size_t cairn_debug_report_leaks_at(cairn_debug *self, cairn_site site) {
    return report_span(self, site, 0, UINT64_MAX);
}

BLAMES_CALLER size_t cairn_debug_report_leaks(cairn_debug *self) {
    return cairn_debug_report_leaks_at(self, CAIRN_CALLER);
}

BLAMES_CALLER size_t cairn_debug_report_leaks_between(cairn_debug *self, cairn_debug_mark from,
                                                      cairn_debug_mark to) {
    return report_span(self, CAIRN_CALLER, from, to - from);
}
