// How many more instructions FreeRTOS's calls take than malloc and free, over the same requests.
#include "FreeRTOS.h"
#include "audit.h"
#include "churn.h"
#include "cpu.h"
#include <stdlib.h>

enum { CALLS = 5000, ALLOWED = 10, CALIBRATION_INSTRUCTIONS = 10000 };

typedef struct ticks {
    uint32_t allocating, freeing;
} ticks;

static const churn_calls *measured;
static ticks spent;

static uint32_t ticks_since(uint32_t start) { return (start - SYSTICK_VALUE) & SYSTICK_MAX; }

static void *timed_allocate(size_t size) {
    const uint32_t start = SYSTICK_VALUE;
    void *const block = measured->allocate(size);
    spent.allocating += ticks_since(start);
    return block;
}

static void timed_release(void *block) {
    const uint32_t start = SYSTICK_VALUE;
    measured->release(block);
    spent.freeing += ticks_since(start);
}

static ticks measure(const churn_calls *calls) {
    static const churn_calls timed = {timed_allocate, timed_release};
    churner self = {0};
    measured = calls;
    spent = (ticks){0};
    while (self.steps < CALLS) churn_step(&self, &timed);
    churn_finish(&timed);
    REQUIRE(audit().used == 0);
    return spent;
}

static uint32_t calibration_ticks(void) {
    uint32_t rounds = CALIBRATION_INSTRUCTIONS / 2;
    const uint32_t start = SYSTICK_VALUE;
    __asm__ volatile(".syntax unified\n1:\tsubs %0, #1\n\tbne 1b" : "+l"(rounds) : : "cc");
    return ticks_since(start);
}

static bool is_within_limit(const char *name, uint32_t extra_ticks) {
    const unsigned tenths =
        (unsigned)(10ull * extra_ticks * CALIBRATION_INSTRUCTIONS / calibration_ticks() / CALLS);
    printf("%s: %u.%u more instructions\n", name, tenths / 10, tenths % 10);
    return tenths <= 10 * ALLOWED;
}

int main(void) {
    static const churn_calls with_libc = {malloc, free}, with_kernel = {pvPortMalloc, vPortFree};
    SYSTICK_RELOAD = SYSTICK_MAX;
    SYSTICK_CONTROL = 5; // on, at the processor's clock
    measure(&with_libc); // so that both start from a heap that has seen its peak
    const ticks base = measure(&with_libc), adapted = measure(&with_kernel);
    REQUIRE(is_within_limit("pvPortMalloc", adapted.allocating - base.allocating));
    REQUIRE(is_within_limit("vPortFree", adapted.freeing - base.freeing));
    return 0;
}
