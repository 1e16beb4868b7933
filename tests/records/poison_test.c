// What CAIRN_DEBUG catches.
#include "fixture.h"

TEST(poison, a_pointer_kept_past_its_last_unpin_reads_poison) {
    space_new(KIB, 2);
    const cairn_record record = patterned(100, 1);
    patterned(60, 2);
    for (unsigned round = 0; round < 50; round++) {
        const void *const kept = pin(record, CAIRN_READ);
        expect_pattern(record, 100, 1);
        EXPECT(pattern_holds(kept, 100, 1));
        unpin(record);
        EXPECT(bytes_all_equal(kept, 100, CAIRN_RECORD_POISON));
    }
}

static char *write_after_unpin(void) {
    space_new(KIB, 2);
    const cairn_record record = patterned(100, 1);
    char *const kept = pin(record, CAIRN_WRITE);
    unpin(record);
    kept[5] = 1;
    faults_catch();
    return kept + 5;
}

TEST(poison, the_check_reports_a_late_write) {
    const char *const written = write_after_unpin();
    OK(cairn_records_check(&space));
    faults_expect(CAIRN_FAULT_DAMAGED, written);
}

TEST(poison, so_does_the_next_use_of_those_bytes) {
    const char *const written = write_after_unpin();
    patterned(stats().free - 8, 2);
    faults_expect(CAIRN_FAULT_DAMAGED, written);
}
