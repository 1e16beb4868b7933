// A fault must name its caller, whatever the compiler would like to inline.
#include "require.h"
#include "steps.h"
#include <cairn/fault.h>
#include <cairn/system.h>
#include <stdint.h>
#include <stdlib.h>

enum { CULPRIT_SIZE_MAX = 64 };

static char *volatile stray = (char *)0x1230;
static volatile uintptr_t blamed;

static void note_caller(cairn_fault_kind kind, const void *pointer, const void *caller) {
    if (kind == CAIRN_FAULT_FOREIGN && pointer == stray) blamed = (uintptr_t)caller;
}

// The statement after each call keeps it from becoming a jump.
static void through_free(void) {
    free(stray);
    __asm__ volatile("");
}

static void through_the_heap(void) {
    cairn_heap_free(cairn_system_heap(), stray);
    __asm__ volatile("");
}

static bool is_blamed(void (*volatile culprit)(void)) {
    blamed = 0;
    culprit();
    return blamed - (uintptr_t)culprit < CULPRIT_SIZE_MAX;
}

void try_misuse(void) {
    cairn_fault_set_handler(note_caller);
    REQUIRE(is_blamed(through_free));
    REQUIRE(is_blamed(through_the_heap));
    cairn_fault_set_handler(NULL);
}
