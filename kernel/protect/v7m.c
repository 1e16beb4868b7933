// The ARMv7-M MPU. Where regions overlap, the highest number wins.
#include "boot/cpu.h"
#include "boot/layout.h"
#include "boot/stack.h"
#include "kernel/protect.h"

#define MPU_CTRL REGISTER(0xE000ED94u)
#define MPU_RNR REGISTER(0xE000ED98u)
#define MPU_RBAR REGISTER(0xE000ED9Cu)
#define MPU_RASR REGISTER(0xE000EDA0u)

#define CTRL_ENABLE_OVER_DEFAULT_MAP 5u
#define RASR_ENABLE 1u
#define RASR_SIZE(log2) (((log2)-1u) << 1)
#define RASR_WITHOUT_EIGHTHS(mask) ((mask) << 8)
#define RASR_NORMAL_MEMORY (1u << 17)
#define RASR_FULL_ACCESS (3u << 24)

// The eighths of the address space that hold devices, not code or RAM.
#define DEVICE_EIGHTHS 0xE4u

enum { MEMORY_REGION, THREAD_GUARD_REGION, HANDLER_GUARD_REGION };

static void set_region(uint32_t number, uintptr_t base, uint32_t attributes) {
    MPU_RNR = number;
    MPU_RASR = 0;
    MPU_RBAR = base;
    MPU_RASR = attributes;
}

static void guard(uint32_t number, const stack *guarded) {
    uintptr_t size = (uintptr_t)__stack_guard_size;
    set_region(number, (uintptr_t)guarded->start - size,
               RASR_ENABLE | RASR_SIZE((uint32_t)__builtin_ctz(size)));
}

void protect_stacks(void) {
    // The default map serves privileged code only; this region lets unprivileged code run too.
    set_region(MEMORY_REGION, 0,
               RASR_ENABLE | RASR_SIZE(32u) | RASR_WITHOUT_EIGHTHS(DEVICE_EIGHTHS) |
                   RASR_NORMAL_MEMORY | RASR_FULL_ACCESS);
    guard(THREAD_GUARD_REGION, &thread_stack);
    guard(HANDLER_GUARD_REGION, &handler_stack);
    MPU_CTRL = CTRL_ENABLE_OVER_DEFAULT_MAP;
    cpu_synchronize();
}
