// Wraps the allocator in the firmware image with faults, each set off by one size, to show that a
// replay notices them.
#include <stdlib.h>

enum { OVERLAPS = 1001, MISALIGNED, NOT_ZEROED, NOT_COPIED, BREAKS_HEADER };

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size) {
    static char *previous;
    if (size == OVERLAPS) return previous;
    char *block = previous = __real_malloc(size + 4);
    if (size == BREAKS_HEADER) ((volatile size_t *)block)[-1] = ~(size_t)0;
    return size == MISALIGNED ? block + 4 : block;
}

void *__wrap_calloc(size_t count, size_t size) {
    char *block = __real_calloc(count, size);
    if (count * size == NOT_ZEROED) block[NOT_ZEROED - 1] = 1;
    return block;
}

void *__wrap_realloc(void *block, size_t size) {
    return size == NOT_COPIED ? __real_malloc(size) : __real_realloc(block, size);
}
