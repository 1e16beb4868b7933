#ifndef STEPS_H
#define STEPS_H

void try_the_c_library(void);
void try_misuse(void);
void try_a_small_stack(void);
void try_exhaustion_from_both_stacks(void);

// Leaves the heap damaged.
void overflow_the_stack(void);

#endif
