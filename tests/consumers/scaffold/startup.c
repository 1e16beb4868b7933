// Vectors and reset, with CMSIS's names. A firmware overrides the weak handlers that it needs.
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

typedef void handler(void);

extern char _estack[], _sidata[], _sdata[], _edata[], _sbss[], _ebss[];
extern handler *const __init_array_start[], *const __init_array_end[];
int main(void);

enum { STATUS_UNEXPECTED_EXCEPTION = 70 };

void Default_Handler(void) {
    static const char message[] = "unexpected exception\n";
    write(STDERR_FILENO, message, sizeof message - 1);
    _exit(STATUS_UNEXPECTED_EXCEPTION);
}

#define WEAK_HANDLER(name) void name(void) __attribute__((weak, alias("Default_Handler")))
WEAK_HANDLER(NMI_Handler);
WEAK_HANDLER(HardFault_Handler);
WEAK_HANDLER(SVC_Handler);
WEAK_HANDLER(PendSV_Handler);
WEAK_HANDLER(SysTick_Handler);
WEAK_HANDLER(Interrupt0_Handler);
WEAK_HANDLER(Interrupt1_Handler);

static void enable_fpu(void) {
#ifdef __ARM_FP
    *(volatile uint32_t *)0xe000ed88 |= 0xfu << 20; // CPACR
    __asm__ volatile("dsb\n\tisb" : : : "memory");
#endif
}

// Apart from the reset handler, whose prologue must save no floating-point register.
__attribute__((noinline)) static void run(void) {
    memcpy(_sdata, _sidata, (uintptr_t)_edata - (uintptr_t)_sdata);
    memset(_sbss, 0, (uintptr_t)_ebss - (uintptr_t)_sbss);
    __asm__ volatile("" : : : "memory");
    for (handler *const *next = __init_array_start; (uintptr_t)next < (uintptr_t)__init_array_end;)
        (*next++)();
    const int status = main();
    fflush(NULL);
    _exit(status);
}

void Reset_Handler(void) {
    enable_fpu();
    run();
}

__attribute__((used, section(".isr_vector"))) const struct {
    void *stack;
    handler *reset, *nmi, *hard_fault, *unused_4[7], *svc, *unused_12[2], *pend_sv, *sys_tick;
    handler *interrupts[2];
} vectors = {.stack = _estack,
             .reset = Reset_Handler,
             .nmi = NMI_Handler,
             .hard_fault = HardFault_Handler,
             .svc = SVC_Handler,
             .pend_sv = PendSV_Handler,
             .sys_tick = SysTick_Handler,
             .interrupts = {Interrupt0_Handler, Interrupt1_Handler}};
