// What the boot stub calls, besides ram_power_all_on, which comes first and may use no RAM.
#ifndef BOOT_BOOT_H
#define BOOT_BOOT_H

// The kernel defines these. Both run in privileged thread mode on the thread stack, with statics
// set up and interrupts enabled; constructors run between the two.
void kernel_init(void);
_Noreturn void kernel_run(void);

// Takes every fault, and every exception below for which the image defines no handler.
void fault_handler(void);

void reset_handler(void);
void nmi_handler(void);
void svc_handler(void);
void pendsv_handler(void);
void systick_handler(void); // the kernel's timer takes this one or the next
void irq_handler(void);     // external interrupts 0 to 15

#endif
