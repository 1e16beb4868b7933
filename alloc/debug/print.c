// Reports and tallies as text.
#include "text.h"

const char *cairn_bug_describe(cairn_bug kind) {
    static const char *const phrases[] = {
        [CAIRN_BUG_NONE] = "no bug",
        [CAIRN_BUG_DOUBLE_FREE] = "double free",
        [CAIRN_BUG_FOREIGN] = "foreign pointer",
        [CAIRN_BUG_INTERIOR] = "interior pointer",
        [CAIRN_BUG_UNDERRUN] = "write before a block",
        [CAIRN_BUG_OVERRUN] = "write past a block",
        [CAIRN_BUG_WRITE_AFTER_FREE] = "write to freed memory",
        [CAIRN_BUG_HEADER] = "damaged header",
        [CAIRN_BUG_LEAK] = "leak",
    };
    return (size_t)kind < sizeof phrases / sizeof *phrases ? phrases[kind] : "unknown bug";
}

static void put_offset(const output *out, ptrdiff_t offset) {
    if (offset < 0)
        cairn_debug_put_number(out, ", offset -", 0 - (size_t)offset);
    else
        cairn_debug_put_number(out, ", offset ", (size_t)offset);
}

void cairn_debug_print(const cairn_debug_report *report, cairn_debug_writer *write, void *context) {
    const output out = {write, context};
    const cairn_bug kind = report->kind;
    put(&out, "heap bug: ");
    put(&out, cairn_bug_describe(kind));
    cairn_debug_put_address(&out, " at ", report->pointer);
    if (kind != CAIRN_BUG_FOREIGN && kind != CAIRN_BUG_HEADER) {
        if (kind != CAIRN_BUG_DOUBLE_FREE && kind != CAIRN_BUG_LEAK)
            put_offset(&out, cairn_debug_offset(report));
        cairn_debug_put_block(&out, "\n  block      ", &report->block);
    }
    cairn_debug_put_site(&out, "\n  allocated  ", report->block.allocated);
    cairn_debug_put_site(&out, "\n  freed      ", report->block.freed);
    cairn_debug_put_site(&out, "\n  found      ", report->found);
    put(&out, "\n");
}

void cairn_debug_print_tallies(const cairn_debug_tally *tallies, size_t count,
                               cairn_debug_writer *write, void *context) {
    const output out = {write, context};
    for (size_t i = 0; i < count; i++) {
        cairn_debug_put_number(&out, "  ", tallies[i].bytes);
        cairn_debug_put_number(&out, " bytes in ", tallies[i].calls);
        put(&out, tallies[i].calls == 1 ? " call" : " calls");
        cairn_debug_put_site(&out, " from ", tallies[i].site);
        put(&out, "\n");
    }
}
