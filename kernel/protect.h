// Memory protection, with one driver per architecture in protect/.
#ifndef KERNEL_PROTECT_H
#define KERNEL_PROTECT_H

// Makes a stack overflow fault, where the core has the means.
void protect_stacks(void);

#endif
