// The phrases for statuses, faults and invariants.
#include "support.h"

typedef const char *describer(int value);

static const char *status_phrase(int value) { return cairn_status_describe((cairn_status)value); }
static const char *fault_phrase(int value) { return cairn_fault_describe((cairn_fault_kind)value); }
static const char *invariant_phrase(int value) {
    return cairn_invariant_describe((cairn_invariant)value);
}

// Each value up to `last` has a phrase of its own, and so have the unknown ones together.
static void expect_phrases(describer *describe, int last) {
    for (int value = 0; value <= 255; value++) {
        const char *phrase = describe(value);
        EXPECT(phrase && phrase[0] >= 'a' && phrase[0] <= 'z');
        for (int other = 0; other < value && other <= last; other++)
            EXPECT(strcmp(phrase, describe(other)) != 0);
    }
    EXPECT(describe(-1));
}

TEST(describe, statuses) { expect_phrases(status_phrase, CAIRN_ERROR_UNSUPPORTED); }
TEST(describe, faults) { expect_phrases(fault_phrase, CAIRN_FAULT_NOT_OBJECT); }
TEST(describe, invariants) { expect_phrases(invariant_phrase, CAIRN_INVARIANT_PAGES); }
