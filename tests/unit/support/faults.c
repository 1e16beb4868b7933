#include "faults.h"

#include "platform.h"
#include "test.h"

// Volatile because the compiler takes malloc and free to leave the program's variables alone.
static volatile caught_fault caught;
static volatile unsigned caught_count;

static void fail_case(cairn_fault_kind kind, const void *pointer, const void *caller) {
    test_report("pointer", (uintptr_t)pointer);
    test_report("caller", (uintptr_t)caller);
    test_fail(cairn_fault_describe(kind));
}

static void record(cairn_fault_kind kind, const void *pointer, const void *caller) {
    caught = (caught_fault){{kind, pointer, caller}, platform_is_masked()};
    caught_count++;
}

void faults_forbid(void) { cairn_fault_set_handler(fail_case); }

void faults_catch(void) {
    caught_count = 0;
    cairn_fault_set_handler(record);
}

caught_fault faults_expect(cairn_fault_kind kind, const void *pointer) {
    faults_forbid();
    EXPECT_EQ(caught_count, 1);
    EXPECT_EQ(caught.fault.kind, kind);
    EXPECT_EQ(caught.fault.pointer, pointer);
    return caught;
}
