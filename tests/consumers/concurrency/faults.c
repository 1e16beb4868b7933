#include "faults.h"

static volatile cairn_fault caught;

static void note_fault(cairn_fault_kind kind, const void *pointer, const void *caller) {
    caught = (cairn_fault){kind, pointer, caller};
}

void faults_catch(void) { cairn_fault_set_handler(note_fault); }

cairn_fault faults_take(void) {
    const cairn_fault fault = caught;
    caught.kind = CAIRN_FAULT_NONE;
    return fault;
}
