#include "boot/boot.h"
#include "boot/cpu.h"
#include "boot/layout.h"
#include "boot/stack.h"
#include <string.h>

#define SCB_CPACR REGISTER(0xE000ED88u)
#define CPACR_FPU_FULL_ACCESS (0xFu << 20)

typedef void constructor(void);
extern constructor *const __init_array_start[], *const __init_array_end[];

static void enable_fpu(void) {
#ifdef __ARM_FP
    SCB_CPACR |= CPACR_FPU_FULL_ACCESS;
    cpu_synchronize();
#endif
}

static void set_up_statics(void) {
    memcpy(__data_start, __data_image, layout_span(__data_start, __data_end));
    memset(__bss_start, 0, layout_span(__bss_start, __bss_end));
}

static void run_constructors(void) {
    size_t count = layout_span(__init_array_start, __init_array_end) / sizeof(constructor *);
    for (size_t i = 0; i < count; i++) __init_array_start[i]();
}

// Kept out of line, so that no floating-point instruction can come before enable_fpu.
__attribute__((noinline)) static _Noreturn void start_program(void) {
    set_up_statics();
    stack_paint();
    kernel_init();
    run_constructors();
    kernel_run();
}

__attribute__((used)) static _Noreturn void start_thread(void) {
    enable_fpu();
    start_program();
}

// Powers the RAM, and moves thread mode to its own stack (CONTROL.SPSEL), before any C code runs.
__attribute__((naked)) void reset_handler(void) {
    __asm__("bl ram_power_all_on\n\t"
            "ldr r0, =__thread_stack_end\n\t"
            "msr psp, r0\n\t"
            "movs r0, #2\n\t"
            "msr control, r0\n\t"
            "isb\n\t"
            "bl start_thread\n\t"
            ".ltorg");
}
