// ARMv8-M: stack limit registers, and an MPU whose regions are plain ranges. It has no "no access"
// permission, but an address that lies in two regions faults.
#include "boot/stack.h"
#include "kernel/protect.h"
#include "kernel/protect/mpu.h"

#define MPU_MAIR0 REGISTER(0xE000EDC0u)

#define MAIR_NORMAL_MEMORY 0x44u
#define RBAR_FULL_ACCESS 2u
#define GRANULE 32u

enum { INTERNAL_MEMORY_REGION, EXTERNAL_MEMORY_REGION, FIRST_PAGE_REGION };

static void cover(uint32_t region, uintptr_t start, uintptr_t end) {
    mpu_set_region(region, start | RBAR_FULL_ACCESS, end - GRANULE);
}

void protect_stacks(void) {
    __asm__ volatile("msr psplim, %0\n\tmsr msplim, %1"
                     :
                     : "r"(thread_stack.start), "r"(handler_stack.start));
}

void protect_pages(const page_set *forbidden) {
    MPU_MAIR0 = MAIR_NORMAL_MEMORY;
    cover(INTERNAL_MEMORY_REGION, 0, 0x40000000u);
    cover(EXTERNAL_MEMORY_REGION, 0x60000000u, 0xA0000000u);

    uint32_t region = FIRST_PAGE_REGION;
    page_run run = page_set_next_run(forbidden, 0);
    while (run.start != run.end && region < mpu_region_count()) {
        cover(region++, run.start, run.end);
        run = page_set_next_run(forbidden, run.end);
    }
    mpu_apply(region);
}
