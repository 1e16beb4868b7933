// A core with neither an MPU nor stack limit registers.
#include "kernel/protect.h"

// The stacks lie at the bottom of RAM, so an overflow faults when it runs off the end.
void protect_stacks(void) {}

void protect_pages(const page_set *forbidden) { (void)forbidden; }
