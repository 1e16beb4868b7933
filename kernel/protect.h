// Memory protection, with one driver per architecture in protect/.
#ifndef KERNEL_PROTECT_H
#define KERNEL_PROTECT_H

#include "kernel/page_set.h"

// Makes a stack overflow fault, where the core has the means.
void protect_stacks(void);

// Makes any access to `forbidden` fault, in place of the previous set: from the lowest page up,
// until the MPU's regions run out. Other memory stays accessible throughout, so interrupts may run.
void protect_pages(const page_set *forbidden);

#endif
