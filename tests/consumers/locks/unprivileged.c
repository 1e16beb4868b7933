// An unprivileged thread cannot mask interrupts, so it is turned away and leaves the lock free.
#include "audit.h"
#include "cpu.h"
#include "faults.h"
#include <stdlib.h>

void SVC_Handler(void) { WRITE_SPECIAL(control, READ_SPECIAL(control) & ~1u); }

int main(void) {
    faults_catch();
    void *volatile const block = malloc(8);
    const size_t used = audit().used;

    WRITE_SPECIAL(control, READ_SPECIAL(control) | 1);
    REQUIRE(!malloc(8) && faults_take().kind == CAIRN_FAULT_UNPRIVILEGED);
    free(block);
    REQUIRE(faults_take().kind == CAIRN_FAULT_UNPRIVILEGED);
    __asm__ volatile("svc 0" : : : "memory");

    REQUIRE(used != 0 && audit().used == used);
    return 0;
}
