#include "fixture.h"

cairn_debug debug;
const cairn_site born = {"born.c:1", true}, died = {"died.c:2", true};
const cairn_site again = {(const void *)0x1235, false};

static cairn_debug_report waiting[4];
static size_t made, taken;

static void record(void *context, const cairn_debug_report *report) {
    EXPECT_EQ(context, waiting);
    EXPECT(!platform_is_masked());
    test_note("last kind", report->kind);
    EXPECT(reports_waiting() < COUNT_OF(waiting));
    waiting[made++ % COUNT_OF(waiting)] = *report;
}

size_t reports_waiting(void) { return made - taken; }

cairn_debug_report take_report(cairn_bug kind, const void *pointer) {
    EXPECT(reports_waiting());
    const cairn_debug_report report = waiting[taken++ % COUNT_OF(waiting)];
    EXPECT_EQ(report.kind, kind);
    EXPECT_EQ(report.pointer, pointer);
    EXPECT_EQ(report.heap, &debug.allocator);
    return report;
}

void expect_site(cairn_site actual, cairn_site expected) {
    EXPECT_EQ(actual.where, expected.where);
    EXPECT_EQ(actual.is_text, expected.is_text);
}

void expect_block(const cairn_debug_report *report, const void *block, size_t size,
                  cairn_site allocated) {
    EXPECT_EQ(report->block.address, block);
    EXPECT_EQ(report->block.size, size);
    expect_site(report->block.allocated, allocated);
}

cairn_allocator *fixture_open(void) { return fixture_open_bounded(0); }

cairn_allocator *fixture_open_bounded(size_t quarantine_bytes) {
    static void *index[4], *quarantine[QUARANTINE];
    static cairn_debug_tally tallies[CAIRN_DEBUG_TALLIES_MIN];
    const cairn_debug_tables tables = {index,   COUNT_OF(index),   quarantine,      QUARANTINE,
                                       tallies, COUNT_OF(tallies), quarantine_bytes};
    EXPECT_EQ(reports_waiting(), 0);
    cairn_debug_set_reporter(record, waiting);
    cairn_allocator *const allocator = cairn_debug_init(&debug, ground_new(), &tables);
    EXPECT_EQ(allocator, &debug.allocator);
    return allocator;
}

void fixture_close(void) {
    EXPECT_EQ(cairn_debug_destroy(&debug), 0);
    EXPECT_EQ(reports_waiting(), 0);
    ground_expect_empty();
}
