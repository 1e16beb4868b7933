#ifndef KERNEL_RESTART_H
#define KERNEL_RESTART_H

// Resets the chip. It powers all RAM first, since the power controls outlast a soft reset and a
// bootloader may not expect banks to be off.
_Noreturn void kernel_restart(void);

#endif
