// Reports a CPU fault or an unexpected exception, and ends the run.
#include "kernel/fault.h"
#include "boot/boot.h"
#include "boot/cpu.h"
#include "boot/stack.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "kernel/page_trap.h"
#include <cairn/debug_report.h>
#include <cairn/fault.h>
#include <unistd.h>

// Weak, because an image need not link Cairn.
#pragma weak cairn_last_fault
#pragma weak cairn_fault_describe
#pragma weak cairn_debug_last_report
#pragma weak cairn_debug_print

#define SCB_CFSR REGISTER(0xE000ED28u)
#define SCB_MMFAR REGISTER(0xE000ED34u)
#define SCB_BFAR REGISTER(0xE000ED38u)

#define HAS_FAULT_STATUS (__ARM_ARCH_ISA_THUMB >= 2)
#define CFSR_MMFAR_VALID (1u << 7)
#define CFSR_BFAR_VALID (1u << 15)
#define CFSR_STACK_LIMIT (1u << 20)
#define CFSR_STACKING_FAILED (1u << 4 | 1u << 12 | CFSR_STACK_LIMIT)
#define EXC_RETURN_THREAD_STACK 4u
#define FIRST_FAULT 3u
#define LAST_FAULT 7u

typedef struct exception_frame {
    uint32_t r0, r1, r2, r3, r12;
    void *lr, *pc;
    uint32_t xpsr;
} exception_frame;

static const struct {
    uint8_t bit;
    const char *phrase;
} causes[] = {
    {0, "instruction fetch from protected memory"},
    {1, "access to protected memory"},
    {8, "bus error on an instruction fetch"},
    {9, "bus error"},
    {10, "bus error on an earlier write"},
    {16, "undefined instruction"},
    {17, "jump to an address without the Thumb bit"},
    {18, "invalid exception return"},
    {19, "coprocessor is absent or off"},
    {24, "unaligned access"},
    {25, "division by zero"},
};

static const char *describe(uint32_t status) {
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (status >> causes[i].bit & 1) return causes[i].phrase;
    }
    return HAS_FAULT_STATUS ? "hard fault" : "hard fault (this core records no cause or address)";
}

static void report_cause(uint32_t status) {
    uint32_t exception = cpu_exception();
    if (exception >= FIRST_FAULT && exception <= LAST_FAULT) {
        console_errorf("fault: %s\n", describe(status));
    } else {
        console_errorf("fault: exception %u has no handler\n", (unsigned)exception);
    }
}

static void report_word(const char *name, uintptr_t value) {
    console_errorf("  %-8s0x%08x\n", name, (unsigned)value);
}

static void report_address(uint32_t status) {
    if (!(status & (CFSR_MMFAR_VALID | CFSR_BFAR_VALID))) return;
    uintptr_t address = status & CFSR_MMFAR_VALID ? SCB_MMFAR : SCB_BFAR;
    report_word("address", address);
    if (page_trap_holds((const void *)address)) {
        console_errorf("heap misuse: a dangling pointer into a decommitted page\n");
    }
}

static void report_heap_misuse(void) {
    if (&cairn_last_fault == NULL || cairn_last_fault.kind == CAIRN_FAULT_NONE) return;
    console_errorf("heap misuse: %s\n", cairn_fault_describe(cairn_last_fault.kind));
    report_word("pointer", (uintptr_t)cairn_last_fault.pointer);
    report_word("caller", (uintptr_t)cairn_last_fault.caller);
}

static void write_error(void *context, const char *text) {
    (void)context;
    console_errorf("%s", text);
}

static void report_heap_bug(void) {
    if (&cairn_debug_last_report == NULL || cairn_debug_print == NULL) return;
    if (cairn_debug_last_report.kind == CAIRN_BUG_NONE) return;
    cairn_debug_print(&cairn_debug_last_report, write_error, NULL);
}

static void report_overflow(const stack *full) {
    console_errorf("fault: %s stack overflow\n", full->name);
}

bool fault_report_past_overflow(void) {
    if (!stack_was_full(&handler_stack)) return false;
    report_overflow(&handler_stack);
    return true;
}

__attribute__((used)) static _Noreturn void report(uint32_t exc_return,
                                                   const exception_frame *frame) {
    const stack *active = exc_return & EXC_RETURN_THREAD_STACK ? &thread_stack : &handler_stack;
    uint32_t status = HAS_FAULT_STATUS ? SCB_CFSR : 0;
    if ((uintptr_t)frame < (uintptr_t)active->start || status & CFSR_STACKING_FAILED) {
        report_overflow(active);
        report_word("sp", (uintptr_t)frame);
    } else {
        fault_report_past_overflow();
        report_cause(status);
        report_word("pc", (uintptr_t)frame->pc);
        report_word("lr", (uintptr_t)frame->lr);
    }
    report_address(status);
    report_heap_misuse();
    report_heap_bug();
    _exit(EXIT_FAULT);
}

// The stack that was in use may be full, and holds the frame, so the report runs on the other one.
__attribute__((naked)) void fault_handler(void) {
    __asm__(".syntax unified\n\t"
            "ldr r0, =semihost_probing\n\t"
            "ldrb r0, [r0]\n\t"
            "cmp r0, #0\n\t"
            "beq 1f\n\t"
            "ldr r0, =semihost_probe_failed\n\t"
            "bx r0\n"
            "1:\tmov r0, lr\n\t"
            "mrs r1, psp\n\t"
            "lsls r2, r0, #29\n\t" // EXC_RETURN_THREAD_STACK
            "bmi 2f\n\t"
            "mrs r1, msp\n\t"
#ifdef __ARM_ARCH_8M_MAIN__
            "movs r2, #0\n\t"
            "msr msplim, r2\n\t"
#endif
            "ldr r2, =__thread_stack_end\n\t"
            "msr msp, r2\n"
            "2:\tbl report\n\t"
            ".ltorg");
}
