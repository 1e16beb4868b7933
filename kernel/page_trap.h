// Page hooks that catch the use of a decommitted page, for the main RAM bank.
//
// Decommitting scrambles a page, so that a stray read gets nonsense, and has the MPU forbid it if
// the board has one with a region to spare. Committing ends the run if the page was written to.
#ifndef KERNEL_PAGE_TRAP_H
#define KERNEL_PAGE_TRAP_H

#include <cairn/pages.h>

#define PAGE_TRAP_SCRAMBLE 0xDEC0DE01u // as a pointer, odd and far from any RAM

// For cairn_pages_attach, on one heap only.
extern const cairn_pages page_trap_pages;

// Whether `address` is in a page that these hooks have decommitted.
bool page_trap_holds(const void *address);

// Ends the run if any page that is decommitted now was written to. No hook may run meanwhile.
void page_trap_verify(void);

#endif
