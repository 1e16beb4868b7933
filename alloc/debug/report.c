// Delivering reports.
#include "internal.h"

cairn_debug_report cairn_debug_last_report;

static cairn_debug_reporter *installed_reporter;
static void *installed_context;

void cairn_debug_set_reporter(cairn_debug_reporter *reporter, void *context) {
    installed_reporter = reporter;
    installed_context = context;
}

// What the core calls the same mistake, so that a program's fault handler sees no difference.
static cairn_fault_kind fault_for(const cairn_debug_report *report) {
    if (report->kind == CAIRN_BUG_DOUBLE_FREE) return CAIRN_FAULT_NOT_LIVE;
    if (report->kind != CAIRN_BUG_FOREIGN && report->kind != CAIRN_BUG_INTERIOR)
        return CAIRN_FAULT_DAMAGED;
    if ((uintptr_t)report->pointer % CAIRN_ALIGNMENT) return CAIRN_FAULT_MISALIGNED;
    return report->kind == CAIRN_BUG_FOREIGN ? CAIRN_FAULT_FOREIGN : CAIRN_FAULT_NOT_LIVE;
}

static void report_by_default(const cairn_debug_report *report) {
    if (report->kind == CAIRN_BUG_LEAK) return;
    cairn_debug_last_report = *report;
    cairn_layer_fault(fault_for(report), report->pointer, caller_of(report->found));
}

void cairn_debug_deliver(const cairn_debug *self, cairn_site found, cairn_debug_report *report) {
    if (report->kind == CAIRN_BUG_HEADER) cairn_debug_blame_overrun(self, report);
    report->heap = &self->allocator;
    report->found = found;
    if (installed_reporter)
        installed_reporter(installed_context, report);
    else
        report_by_default(report);
}

void cairn_debug_report_damage(const cairn_debug *self, cairn_site found, const header *h) {
    cairn_debug_report report = cairn_debug_examine(h);
    cairn_debug_deliver(self, found, &report);
}

void cairn_debug_report_poison(const cairn_debug *self, cairn_site found, const header *h,
                               const word *damaged) {
    cairn_debug_report report = cairn_debug_examine_poison(h, damaged);
    cairn_debug_deliver(self, found, &report);
}
