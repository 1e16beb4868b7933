// Both cores of mps2-an521, and a handler on each, free one another's blocks.
#include "audit.h"
#include "churn.h"
#include "cpu.h"
#include <cairn/lock.h>

#define SECOND_CORE_VECTORS REGISTER(0x50021114)
#define CORES_WAITING REGISTER(0x50021118)
#define VTOR REGISTER(0xe000ed08)
#define CPACR REGISTER(0xe000ed88)

enum { CORES = 2, STEPS = 8000, STEPS_PER_PACE = 500, BLOCKS_PER_INTERRUPT = 401 };

static churner in_thread[CORES], in_handler[CORES], dice[CORES];
static volatile bool started[CORES], finished[CORES];
static volatile uint32_t shared_vectors;

// From lockstep to turns as long as a whole call.
static uint32_t blocks_per_turn(uint32_t core) {
    static const uint8_t paces[] = {1, 2, 3, 5, 7, 13, 31, 61};
    return paces[in_thread[core].steps / STEPS_PER_PACE % sizeof paces];
}

// The compiler calls this in every basic block of Cairn. QEMU, when it counts instructions, runs
// one core at a time and changes over at a YIELD. So the cores interleave finely, and repeatably.
void __sanitizer_cov_trace_pc(void) {
    const uint32_t core = cairn_lock_core();
    if (!started[core] || finished[core]) return;
    const uint32_t chance = churn_random(&dice[core]);
    if (chance % blocks_per_turn(core) == 0) __asm__ volatile("yield");
    if (chance % BLOCKS_PER_INTERRUPT == 1 && !READ_SPECIAL(ipsr)) ICSR = ICSR_PEND_SYSTICK;
}

void SysTick_Handler(void) { churn_step(&in_handler[cairn_lock_core()], &churn_with_libc); }

static void await(const volatile bool *flag) {
    while (!*flag) __asm__ volatile("yield");
    __asm__ volatile("dmb" : : : "memory");
}

static void announce(volatile bool *flag) {
    __asm__ volatile("dmb" : : : "memory");
    *flag = true;
}

static void work(void) {
    const uint32_t core = cairn_lock_core();
    in_thread[core].random = 1 + core;
    in_handler[core].random = 3 + core;
    dice[core].random = 5 + core;
    announce(&started[core]);
    await(&started[!core]);
    while (in_thread[core].steps < STEPS) churn_step(&in_thread[core], &churn_with_libc);
    WRITE_SPECIAL(primask, 1);
    announce(&finished[core]);
}

static void second_core_reset(void) {
    CPACR |= 0xfu << 20;
    VTOR = shared_vectors;
    cpu_settle();
    work();
    for (;;) __asm__ volatile("wfi");
}

static void start_second_core(void) {
    static uint64_t stack[256];
    static const _Alignas(1024) struct {
        void *stack;
        void (*reset)(void);
    } boot_vectors = {stack + 256, second_core_reset};
    shared_vectors = VTOR;
    SECOND_CORE_VECTORS = (uintptr_t)&boot_vectors;
    cpu_settle();
    CORES_WAITING = 0;
}

int main(void) {
    start_second_core();
    work();
    await(&finished[1]);
    churn_finish(&churn_with_libc);
    REQUIRE(audit().used == 0);
    for (size_t core = 0; core < CORES; core++) {
        REQUIRE(in_thread[core].foreign_frees > STEPS / 4);
        REQUIRE(in_handler[core].steps > STEPS / 20);
    }
    return 0;
}
