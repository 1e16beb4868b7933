// A chip whose RAM is always on.
#include "kernel/ram_power.h"

__attribute__((naked)) void ram_power_all_on(void) { __asm__("bx lr"); }
