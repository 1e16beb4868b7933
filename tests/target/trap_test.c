// The default fault handler ends the run, so the kernel's report is what CTest looks at.
#include "kernel/console.h"
#include "support.h"

TEST(trap, default_handler_records_the_facts_and_traps) {
    call_arguments with = call_arguments_new();
    with.block = (void *)0x1230;
    faults_catch();
    heap_calls[0](&with);
    caught_fault expected = faults_expect(CAIRN_FAULT_FOREIGN, with.block);
    console_printf("expecting 0x%08x\n", (unsigned)(uintptr_t)expected.fault.caller);
    cairn_fault_set_handler(NULL);
    heap_calls[0](&with);
    test_fail("the default handler returned");
}
