// Gives the MPU driver sets of pages, and finds out by reading which pages then fault.
#include "boot/cpu.h"
#include "boot/layout.h"
#include "check.h"
#include "kernel/protect.h"

#define SCB_VTOR REGISTER(0xE000ED08u)
#define HARD_FAULT 3
#define FIRST_PAGE 32u // above the stacks and statics
#define SPAN (PAGE_COUNT - FIRST_PAGE < 480 ? PAGE_COUNT - FIRST_PAGE : 480)

static page_set forbidden;

// Resumes after a two-byte instruction, with zero in r0.
__attribute__((naked)) static void skip_instruction(void) {
    __asm__("mrs r1, psp\n\tmovs r0, #0\n\tstr r0, [r1]\n\t"
            "ldr r0, [r1, #24]\n\tadds r0, #2\n\tstr r0, [r1, #24]\n\tbx lr");
}

static void survive_faults(void) {
    static _Alignas(1024) void (*vectors[16])(void);
    vectors[HARD_FAULT] = skip_instruction;
    SCB_VTOR = (uintptr_t)vectors;
    cpu_synchronize();
}

static bool is_readable(uintptr_t address) {
    register uint32_t survived __asm__("r0") = 1;
    register uintptr_t source __asm__("r1") = address;
    __asm__ volatile("ldr.n %1, [%1]" : "+r"(survived), "+r"(source) : : "memory");
    return survived;
}

static uintptr_t page(size_t index) { return (uintptr_t)__ram_start + index * PAGE_SIZE; }

static void forbid(size_t first, size_t count) {
    page_set_mark(&forbidden, (page_run){page(first), page(first + count)}, true);
}

// Checks that only forbidden pages fault, and returns how many of those do not.
static size_t count_unprotected(void) {
    size_t unprotected = 0;
    protect_pages(&forbidden);
    for (size_t i = FIRST_PAGE - 1; i < FIRST_PAGE + SPAN; i++) {
        bool readable = is_readable(page(i));
        CHECK(readable == is_readable(page(i + 1) - 4));
        CHECK(readable || page_set_has(&forbidden, page(i)));
        unprotected += readable && page_set_has(&forbidden, page(i));
    }
    forbidden = (page_set){0};
    return unprotected;
}

static size_t random_below(size_t limit) { return (size_t)rand() % limit; }

static void forbid_at_random(size_t longest) {
    size_t first = random_below(SPAN);
    forbid(FIRST_PAGE + first, 1 + random_below(SPAN - first < longest ? SPAN - first : longest));
}

static void test_one_run(void) {
    for (int round = 0; round < 200; round++) {
        forbid_at_random(SPAN);
        CHECK(count_unprotected() == 0);
    }
}

static void test_five_pages(void) {
    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 5; i++) forbid_at_random(1);
        CHECK(count_unprotected() == 0);
    }
}

// Eight pages apart, so that no two can share a region.
static void test_out_of_regions(void) {
    for (size_t i = 0; i < SPAN; i += 8) forbid(FIRST_PAGE + i, 1);
    size_t unprotected = count_unprotected();
    CHECK(unprotected > 0 && unprotected <= SPAN / 8 - 5);
    CHECK(count_unprotected() == 0);

    for (int round = 0; round < 200; round++) {
        for (int i = 0; i < 30; i++) forbid_at_random(1u << round % 6);
        count_unprotected();
    }
}

int main(int argc, char **argv) {
    static const named_case cases[] = {{"one_run", test_one_run},
                                       {"five_pages", test_five_pages},
                                       {"out_of_regions", test_out_of_regions}};
    (void)argc;
    survive_faults();
    return run_case(cases, COUNT_OF(cases), argv[1]);
}
