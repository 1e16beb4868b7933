#include "misuse.h"

#include "calls.h"
#include "faults.h"
#include "test.h"

void expect_rejected(const rig *heap_rig, void *pointer, cairn_fault_kind kind) {
    static const size_t sizes[] = {0, 8, 600, SIZE_MAX};
    uint32_t digest = rig_digest(heap_rig);
    for (size_t i = 0; i < BLOCK_CALLS_END * COUNT_OF(sizes); i++) {
        heap_call *call = heap_calls[i % BLOCK_CALLS_END];
        call_arguments with = {
            .heap = heap_rig->heap, .block = pointer, .size = sizes[i / BLOCK_CALLS_END]};
        test_note("call", i % BLOCK_CALLS_END);
        test_note("call's size", with.size);
        faults_catch();
        EXPECT(!call(&with));
        caught_fault caught = faults_expect(kind, pointer);
        EXPECT(call_contains(call, caught.fault.caller));
        EXPECT(!caught.masked);
    }
    EXPECT_EQ(rig_digest(heap_rig), digest);
}

void expect_freed_twice(cairn_heap *heap, void *block) {
    faults_catch();
    cairn_heap_free(heap, block);
    faults_expect(CAIRN_FAULT_NOT_LIVE, block);
}
