// The ARMv7-M MPU. A region is an aligned power of two, any eighth of which can be left out.
// Where regions overlap, the highest number wins.
#include "boot/layout.h"
#include "boot/stack.h"
#include "kernel/protect.h"
#include "kernel/protect/mpu.h"

#define RASR_SIZE(log2) (((log2)-1u) << 1)
#define RASR_WITHOUT_EIGHTHS(mask) ((mask) << 8)
#define RASR_NORMAL_MEMORY (1u << 17)
#define RASR_FULL_ACCESS (3u << 24)

// The eighths of the address space that hold devices, not code or RAM.
#define DEVICE_EIGHTHS 0xE4u

// The thread stack starts RAM, so its guard costs nothing, and can be too wide for a frame to leap.
#define THREAD_GUARD_SIZE (1u << 20)

enum { MEMORY_REGION, THREAD_GUARD_REGION, HANDLER_GUARD_REGION, FIRST_PAGE_REGION };

static void forbid(uint32_t region, uintptr_t start, size_t size, uint32_t spared_eighths) {
    uint32_t log2 = (uint32_t)__builtin_ctz(size);
    mpu_set_region(region, start, RASR_SIZE(log2) | RASR_WITHOUT_EIGHTHS(spared_eighths));
}

static void guard(uint32_t region, const stack *guarded, size_t size) {
    forbid(region, (uintptr_t)guarded->start - size, size, 0);
}

void protect_stacks(void) {
    // The default map serves privileged code only; this region lets unprivileged code run too.
    mpu_set_region(MEMORY_REGION, 0,
                   RASR_SIZE(32u) | RASR_WITHOUT_EIGHTHS(DEVICE_EIGHTHS) | RASR_NORMAL_MEMORY |
                       RASR_FULL_ACCESS);
    guard(THREAD_GUARD_REGION, &thread_stack, THREAD_GUARD_SIZE);
    guard(HANDLER_GUARD_REGION, &handler_stack, (uintptr_t)__stack_guard_size);
    mpu_apply(FIRST_PAGE_REGION);
}

// Where a region with eighths of this size, laid over the start of `run`, must stop.
static uintptr_t reach(page_run run, size_t eighth) {
    uintptr_t region_end = (run.start | (8 * eighth - 1)) + 1;
    uintptr_t run_end = run.end & ~(eighth - 1);
    return region_end < run_end ? region_end : run_end;
}

static size_t best_eighth(page_run run) {
    size_t best = PAGE_SIZE;
    for (size_t size = 2 * PAGE_SIZE; run.start % size == 0 && size < BOARD_RAM_SIZE; size *= 2) {
        if (reach(run, size) > reach(run, best)) best = size;
    }
    return best;
}

static bool covers(const page_set *set, uintptr_t start, size_t size) {
    page_run run = page_set_next_run(set, start);
    return run.start == start && run.end - start >= size;
}

// Takes the start of `run` as one eighth of a region, with every other eighth that is wholly
// forbidden. Returns the lowest address that may still need protecting.
static uintptr_t forbid_start(uint32_t region, const page_set *forbidden, page_run run) {
    size_t eighth = best_eighth(run);
    uintptr_t base = run.start & ~(8 * eighth - 1);
    uintptr_t next = run.start;
    uint32_t spared = 0;
    for (uint32_t i = 0; i < 8; i++) {
        uintptr_t start = base + i * eighth;
        if (!covers(forbidden, start, eighth)) {
            spared |= 1u << i;
        } else if (start == next) {
            next = page_set_next_run(forbidden, start + eighth).start;
        }
    }
    forbid(region, base, 8 * eighth, spared);
    return next;
}

void protect_pages(const page_set *forbidden) {
    uint32_t region = FIRST_PAGE_REGION;
    page_run run = page_set_next_run(forbidden, 0);
    while (run.start != run.end && region < mpu_region_count()) {
        run = page_set_next_run(forbidden, forbid_start(region++, forbidden, run));
    }
    mpu_apply(region);
}
