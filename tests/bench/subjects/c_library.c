// What a C library's own allocator needs: memory, and a lock that nests. The names are newlib's;
// the build changes them for picolibc.
#include "boot/cpu.h"
#include "tests/bench/subject.h"

static char *top, *limit;
static uint32_t depth, outer_mask;

bool bench_open(void *memory, size_t size) {
    top = memory;
    limit = top + size;
    return true;
}

void *_sbrk(ptrdiff_t change) {
    if (change > limit - top) return (void *)-1;
    top += change;
    return top - change;
}

void __malloc_lock(void *context) {
    (void)context;
    uint32_t mask = cpu_mask_interrupts();
    if (depth++ == 0) outer_mask = mask;
}

void __malloc_unlock(void *context) {
    (void)context;
    if (--depth == 0) cpu_restore_interrupts(outer_mask);
}
