#include <cairn/lock.h>

uint32_t cairn_lock_core(void) { return *(volatile uint32_t *)0x5001f000; } // CPU_IDENTITY
