// The processor's registers, as the tests of locks and kernels use them.
#ifndef CPU_H
#define CPU_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define SYSTICK_CONTROL REGISTER(0xe000e010)
#define SYSTICK_RELOAD REGISTER(0xe000e014)
#define SYSTICK_VALUE REGISTER(0xe000e018)
#define NVIC_ENABLE REGISTER(0xe000e100)
#define NVIC_PEND REGISTER(0xe000e200)
#define NVIC_PRIORITIES REGISTER(0xe000e400)
#define ICSR REGISTER(0xe000ed04)
#define AIRCR REGISTER(0xe000ed0c)
#define SHPR3 REGISTER(0xe000ed20)

#define ICSR_PEND_NMI (1u << 31)
#define ICSR_PEND_PENDSV (1u << 28)
#define ICSR_PEND_SYSTICK (1u << 26)
#define ICSR_CLEAR_SYSTICK (1u << 25)

enum { PRIORITY_LOWEST = 0xff, SYSTICK_MAX = 0xffffff };

#define READ_SPECIAL(name)                                                                         \
    __extension__({                                                                                \
        uint32_t value_;                                                                           \
        __asm__ volatile("mrs %0, " #name : "=r"(value_));                                         \
        value_;                                                                                    \
    })
#define WRITE_SPECIAL(name, value)                                                                 \
    __asm__ volatile("msr " #name ", %0\n\tisb" : : "r"(value) : "memory")

// An exception that was just pended is taken before this returns.
static inline void cpu_settle(void) { __asm__ volatile("dsb\n\tisb" : : : "memory"); }

// Leaves PendSV at the lowest priority.
static inline void systick_set_priority(uint32_t priority) {
    SHPR3 = priority << 24 | PRIORITY_LOWEST << 16;
}

static inline void systick_start(uint32_t ticks) {
    SYSTICK_RELOAD = ticks;
    SYSTICK_VALUE = 0;
    SYSTICK_CONTROL = 7; // on, interrupting, at the processor's clock
}

static inline void systick_stop(void) {
    SYSTICK_CONTROL = 0;
    ICSR = ICSR_CLEAR_SYSTICK;
    cpu_settle();
}

#endif
