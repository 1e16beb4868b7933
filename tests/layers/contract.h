// What <cairn/allocator.h> promises of every allocator, as checks to run on any of them.
#ifndef CONTRACT_H
#define CONTRACT_H

#include <cairn/allocator.h>

typedef struct contract {
    // With no live block, over 2 to 64 KiB of memory, which the checks exhaust.
    cairn_allocator *allocator;
    size_t largest;   // a size from 16 to 256 that it serves; a few such blocks must fit at once
    size_t alignment; // the largest that it serves, up to 256
    bool walks;
    // Optional. Runs whenever a check has freed all its blocks: the place to empty an arena or a
    // quarantine, and to expect that nothing leaked.
    void (*settle)(void);
} contract;

// Every call's results, at the edges and in a seeded random run.
void contract_check(const contract *subject);

// For an allocator that is safe in interrupts: one that uses it arrives at each step of each call.
void contract_check_interrupts(const contract *subject);

// For one that reports misuse to the fault handler: each call reports once, and changes nothing.
void contract_check_misuse(const contract *subject);

#endif
