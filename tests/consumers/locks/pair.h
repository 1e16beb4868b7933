// The program's own lock: one that must never be taken twice, and that holds off only the
// interrupts at PAIR_CEILING and below.
#ifndef PAIR_H
#define PAIR_H

#include <stdbool.h>

enum { PAIR_CEILING = 0x80 };

// If set, it runs just inside each taking and each release of the lock.
extern void (*pair_observer)(bool taking);

bool pair_is_held(void);

#endif
