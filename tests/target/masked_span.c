#include "masked_span.h"

#include "kernel/timer.h"

#define FRAME_PC 6

// In instructions. An interrupt more than a period late can look punctual, so longer periods
// follow, each sampled coarsely.
#define FINE_PERIOD 384u
#define LONGEST_PERIOD (64 * FINE_PERIOD)
#define COARSE_SAMPLES 8u

typedef struct arrival {
    uint32_t time;
    uint32_t address;
} arrival;

static volatile arrival latest;

// The timer's count starts afresh whenever it raises its interrupt.
static void note_arrival(void) {
    uint32_t now = timer_now();
    const uint32_t *frame;
    __asm__ volatile("mrs %0, psp" : "=r"(frame));
    if (now > latest.time) latest = (arrival){now, frame[FRAME_PC]};
}

// Takes a constant plus exactly `instructions`.
static void spin(uint32_t instructions) {
    __asm__ volatile(".syntax unified\n\tlsrs %0, #1\n\tbcc 1f\n\tnop\n1:\tsubs %0, #1\n\tbpl 1b"
                     : "+l"(instructions)
                     :
                     : "cc");
}

static arrival latest_arrival(platform_routine *work, uint32_t period, uint32_t phase) {
    timer_start(timer_ticks_for(period), note_arrival);
    spin(phase);
    latest.time = 0;
    work();
    arrival result = latest;
    timer_stop();
    return result;
}

static void await_arrival(void) {
    while (latest.time == 0) continue;
}

static masked_span sample(platform_routine *prepare, platform_routine *work, uint32_t period,
                          uint32_t stride) {
    arrival on_time = latest_arrival(await_arrival, period, 0);
    arrival worst = on_time;
    for (uint32_t phase = 0; phase < period; phase += stride) {
        prepare();
        arrival found = latest_arrival(work, period, phase);
        if (found.time > worst.time) worst = found;
    }
    uint64_t nanoticks = (worst.time - on_time.time) * UINT64_C(1000000000);
    return (masked_span){(uint32_t)(nanoticks / TIMER_NANOTICKS_PER_INSTRUCTION), worst.address};
}

masked_span masked_span_of(platform_routine *prepare, platform_routine *work, uint32_t stride) {
    masked_span longest = sample(prepare, work, FINE_PERIOD, stride);
    for (uint32_t period = 2 * FINE_PERIOD; period <= LONGEST_PERIOD; period *= 2) {
        masked_span found = sample(prepare, work, period, period / COARSE_SAMPLES);
        if (found.instructions > longest.instructions) longest = found;
    }
    return longest;
}
