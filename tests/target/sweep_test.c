// The sweep of the every_step suite proves little unless it really stops at every instruction.
#include "support.h"

static volatile uint32_t progress;
static volatile uint32_t progress_when_interrupted;

static void note_progress(void) { progress_when_interrupted = progress; }

// Stores 1 to 6 in successive instructions.
static void make_progress(void) {
    __asm__ volatile("str %1, [%0]\n\tstr %2, [%0]\n\tstr %3, [%0]\n\t"
                     "str %4, [%0]\n\tstr %5, [%0]\n\tstr %6, [%0]"
                     :
                     : "l"(&progress), "l"(1), "l"(2), "l"(3), "l"(4), "l"(5), "l"(6)
                     : "memory");
}

TEST(every_step, the_timer_reaches_each_instruction) {
    uint32_t seen = 0;
    for (uint32_t steps = 0; steps < 100; steps++) {
        progress = progress_when_interrupted = 0;
        platform_interrupt_after(steps, note_progress);
        make_progress();
        platform_interrupt_cancel();
        seen |= 1u << progress_when_interrupted;
    }
    EXPECT_EQ(seen, 0x7F);
}
