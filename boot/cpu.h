// What every Cortex-M has.
#ifndef BOOT_CPU_H
#define BOOT_CPU_H

#include <stdint.h>

#define REGISTER(address) (*(volatile uint32_t *)(address))

#define NVIC_ISER REGISTER(0xE000E100u)
#define NVIC_ICPR REGISTER(0xE000E280u)
#define SCB_ICSR REGISTER(0xE000ED04u)
#define SCB_AIRCR REGISTER(0xE000ED0Cu)

// Makes a write to a system register take effect before the next instruction.
static inline void cpu_synchronize(void) { __asm__ volatile("dsb\n\tisb" : : : "memory"); }

// Masks interrupts, and returns what cpu_restore_interrupts needs.
static inline uint32_t cpu_mask_interrupts(void) {
    uint32_t saved;
    __asm__ volatile("mrs %0, primask\n\tcpsid i" : "=r"(saved) : : "memory");
    return saved;
}

static inline void cpu_restore_interrupts(uint32_t saved) {
    __asm__ volatile("msr primask, %0" : : "r"(saved) : "memory");
}

// The number of the exception being handled; zero in thread mode.
static inline uint32_t cpu_exception(void) {
    uint32_t number;
    __asm__ volatile("mrs %0, ipsr" : "=r"(number));
    return number;
}

#endif
