// An allocator of known cost, by which the benchmark is tested. It serves sizes that are multiples
// of 8, and never reuses memory or refuses a malloc.
#include "tests/bench/subject.h"

__attribute__((used)) static char *next;

bool bench_open(void *memory, size_t size) {
    (void)size;
    next = memory;
    return true;
}

// 13 instructions with the call. 9 of them are masked, with a nested lock among them.
__attribute__((naked)) void *malloc(__attribute__((unused)) size_t size) {
    __asm__(".syntax unified\n\t"
            "mrs r3, primask\n\t"
            "cpsid i\n\t"
            "ldr r2, =next\n\t"
            "mov r1, r0\n\t"
            "mrs r12, primask\n\t"
            "cpsid i\n\t"
            "ldr r0, [r2]\n\t"
            "msr primask, r12\n\t"
            "add r1, r0\n\t"
            "str r1, [r2]\n\t"
            "msr primask, r3\n\t"
            "bx lr\n\t"
            ".ltorg");
}

// 16 instructions with the call. 11 of them are masked, by a `cpsid` that stands alone.
__attribute__((naked)) void free(__attribute__((unused)) void *block) {
    __asm__("mrs r3, primask\n\t"
            "nop\n\t"
            "cpsid i\n\t"
            ".rept 10\n\tnop\n\t.endr\n\t"
            "msr primask, r3\n\t"
            "bx lr");
}

void *calloc(size_t count, size_t size) {
    (void)count, (void)size;
    return NULL;
}

// Loses the contents, which the benchmark must notice.
void *realloc(void *block, size_t size) {
    (void)block;
    return malloc(size);
}
