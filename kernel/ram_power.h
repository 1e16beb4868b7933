// Switching RAM banks off, with one driver per chip family in power/.
#ifndef KERNEL_RAM_POWER_H
#define KERNEL_RAM_POWER_H

#include <cairn/pages.h>

// Powers every bank. It uses no RAM, not even the stack, so reset calls it before anything else.
void ram_power_all_on(void);

// Hooks for cairn_pages_attach that power decommitted banks down. A bank stays on if it holds a
// stack, a static or .noinit, or if the program has set its retention bit. Not in power/none.c.
extern const cairn_pages ram_power_pages;

#endif
