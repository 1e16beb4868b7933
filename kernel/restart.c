#include "kernel/restart.h"
#include "boot/cpu.h"
#include "kernel/ram_power.h"

#define AIRCR_SYSTEM_RESET 0x05FA0004u

void kernel_restart(void) {
    cpu_mask_interrupts();
    ram_power_all_on();
    cpu_synchronize();
    SCB_AIRCR = AIRCR_SYSTEM_RESET;
    for (;;) cpu_synchronize();
}
