#include "boot/boot.h"
#include "boot/layout.h"

// An alias needs its target in the same file. The jump leaves LR and both stacks as they were.
__attribute__((naked, used)) static void unhandled(void) {
    __asm__("ldr r0, =fault_handler\n\tbx r0\n\t.ltorg");
}

#define OPTIONAL __attribute__((weak, alias("unhandled")))
void nmi_handler(void) OPTIONAL;
void svc_handler(void) OPTIONAL;
void pendsv_handler(void) OPTIONAL;
void systick_handler(void) OPTIONAL;
void irq_handler(void) OPTIONAL;

typedef void handler(void);

#define FOUR(entry) entry, entry, entry, entry

__attribute__((section(".vectors"), used)) static const struct {
    void *stack;
    handler *reset, *nmi, *faults[5], *reserved[3];
    handler *svc, *debug_monitor, *reserved_13, *pendsv, *systick, *irqs[16];
} vectors = {
    .stack = __handler_stack_end,
    .reset = reset_handler,
    .nmi = nmi_handler,
    .faults = {fault_handler, FOUR(fault_handler)},
    .svc = svc_handler,
    .debug_monitor = fault_handler,
    .pendsv = pendsv_handler,
    .systick = systick_handler,
    .irqs = {FOUR(irq_handler), FOUR(irq_handler), FOUR(irq_handler), FOUR(irq_handler)},
};
