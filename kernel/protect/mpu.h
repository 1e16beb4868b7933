// What the MPUs of ARMv7-M and ARMv8-M have in common.
#ifndef KERNEL_PROTECT_MPU_H
#define KERNEL_PROTECT_MPU_H

#include "boot/cpu.h"

#define MPU_TYPE REGISTER(0xE000ED90u)
#define MPU_CTRL REGISTER(0xE000ED94u)
#define MPU_RNR REGISTER(0xE000ED98u)
#define MPU_RBAR REGISTER(0xE000ED9Cu)
#define MPU_EXTENT REGISTER(0xE000EDA0u) // RASR on v7-M, RLAR on v8-M

#define MPU_CTRL_ENABLE_OVER_DEFAULT_MAP 5u
#define MPU_EXTENT_ENABLE 1u

static inline uint32_t mpu_region_count(void) { return MPU_TYPE >> 8 & 0xFFu; }

static inline void mpu_clear_region(uint32_t number) {
    MPU_RNR = number;
    MPU_EXTENT = 0;
}

// The region is off while it changes, so it never pairs its new base with its old extent.
static inline void mpu_set_region(uint32_t number, uint32_t base, uint32_t extent) {
    mpu_clear_region(number);
    MPU_RBAR = base;
    MPU_EXTENT = extent | MPU_EXTENT_ENABLE;
}

// Turns off the regions from number `unused` up, and puts the rest into effect.
static inline void mpu_apply(uint32_t unused) {
    for (; unused < mpu_region_count(); unused++) mpu_clear_region(unused);
    MPU_CTRL = MPU_CTRL_ENABLE_OVER_DEFAULT_MAP;
    cpu_synchronize();
}

#endif
