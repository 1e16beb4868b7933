// The boot stub and the kernel's services, in an image that does not link Cairn.
#include "boot/cpu.h"
#include "boot/layout.h"
#include "boot/stack.h"
#include "check.h"
#include "kernel/counter.h"
#include "kernel/restart.h"
#include "kernel/timer.h"
#include <stdbool.h>
#include <stdio.h>

#define SURVIVOR_MARK 0x600DB007u

static char **words;
static volatile int initialised = 42, zeroed;
static volatile int constructed;
static volatile unsigned ticks;
static volatile uintptr_t handler_frame;
__attribute__((section(".noinit"))) static volatile uint32_t survivor;

__attribute__((constructor)) static void construct_last(void) {
    constructed = constructed * 10 + 2;
}
__attribute__((constructor(101))) static void construct_first(void) { constructed = 1; }

// QEMU starts with RAM zeroed, so only a second boot shows that reset sets the statics up.
static void test_statics(void) {
    CHECK(initialised == 42 && zeroed == 0 && constructed == 12);
    if (survivor == SURVIVOR_MARK) {
        console_printf("second boot\n");
        return;
    }
    survivor = SURVIVOR_MARK;
    initialised = zeroed = -1;
    kernel_restart();
}

static bool holds(const stack *area, uintptr_t address) {
    return address >= (uintptr_t)area->start && address < (uintptr_t)area->end;
}

static void spin(uint32_t rounds) {
    __asm__ volatile(".syntax unified\n1:\tsubs %0, #1\n\tbne 1b"
                     : "+l"(rounds)
                     :
                     : "cc", "memory");
}

static void count_tick(void) { ticks++; }

static void tick_once(void) {
    timer_stop();
    handler_frame = (uintptr_t)__builtin_frame_address(0);
    ticks++;
}

static void test_stacks(void) {
    timer_start(100, tick_once);
    spin(1000);
    CHECK(holds(&thread_stack, (uintptr_t)__builtin_frame_address(0)));
    CHECK(holds(&handler_stack, handler_frame));
    CHECK((uintptr_t)thread_stack.end <= (uintptr_t)handler_stack.start);
    CHECK((uintptr_t)handler_stack.end <= (uintptr_t)&initialised);
    CHECK((uintptr_t)&survivor < (uintptr_t)__heap_start);
    CHECK(layout_span(thread_stack.start, __heap_end) == BOARD_RAM_SIZE);
}

__attribute__((noinline)) static void use_600_bytes(void) {
    volatile char frame[600];
    for (size_t i = 0; i < sizeof frame; i++) frame[i] = 0;
}

static void use_600_bytes_once(void) {
    timer_stop();
    use_600_bytes();
}

static void test_high_water(void) {
    CHECK(stack_high_water(&thread_stack) < 600 && stack_high_water(&handler_stack) == 0);
    use_600_bytes();
    timer_start(100, use_600_bytes_once);
    spin(1000);
    CHECK(stack_high_water(&thread_stack) >= 600 && stack_high_water(&thread_stack) < 750);
    CHECK(stack_high_water(&handler_stack) >= 600 && stack_high_water(&handler_stack) < 650);
}

static void test_timer(void) {
    timer_start(timer_ticks_for(10000), count_tick);
    spin(102500); // 20.5 periods
    timer_stop();
    CHECK(ticks == 20);

    uint32_t saved = cpu_mask_interrupts();
    timer_start(TIMER_PERIOD_MIN, count_tick);
    spin(100);
    timer_stop();
    cpu_restore_interrupts(saved);
    spin(100);
    CHECK(ticks == 20);

    timer_start(TIMER_PERIOD_MIN, tick_once);
    spin(1000);
    CHECK(ticks == 21);
}

__attribute__((noinline)) static uint32_t cost_of_spin(uint32_t rounds) {
    uint32_t before = counter_read();
    spin(rounds);
    return counter_elapsed(before, counter_read());
}

static void test_counter(void) {
    counter_start();
    CHECK(strcmp(counter_unit(), "instructions") == 0);
    uint32_t base = cost_of_spin(1);
    CHECK(base >= 2 && base <= 4);
    for (uint32_t more = 0; more < 300; more++) CHECK(cost_of_spin(1 + more) == base + 2 * more);
    // These span several wraps of the timer.
    for (int i = 0; i < 10; i++) CHECK(cost_of_spin(1000001) == base + 2000000);
}

static void test_printf(void) {
    void *block = malloc(100);
    CHECK((uintptr_t)block >= (uintptr_t)__heap_start && (uintptr_t)block < (uintptr_t)__heap_end);
    free(block);
    printf("printf %d, flushed at exit", 42);
}

static void test_arguments(void) {
    for (char **word = words; *word != NULL; word++) console_printf("[%s]", *word);
    exit(42);
}

static void test_float(void) {
    volatile float factor = 1.5f;
    CHECK((int)(factor * factor * 4) == 9);
#ifdef __ARM_PCS_VFP
    console_printf("hard float\n");
#endif
}

int main(int argc, char **argv) {
    static const named_case cases[] = {
        {"statics", test_statics},     {"stacks", test_stacks},   {"high_water", test_high_water},
        {"timer", test_timer},         {"counter", test_counter}, {"printf", test_printf},
        {"arguments", test_arguments}, {"float", test_float},
    };
    (void)argc;
    words = argv;
    return run_case(cases, COUNT_OF(cases), argv[1]);
}
