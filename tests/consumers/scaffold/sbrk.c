// As in most vendors' projects. With it, the C library's allocator could link without complaint.
#include <stddef.h>

__attribute__((used)) void *_sbrk(ptrdiff_t increment) {
    static _Alignas(8) char memory[8192];
    static ptrdiff_t taken;
    if (increment > (ptrdiff_t)sizeof memory - taken) return (void *)-1;
    taken += increment;
    return memory + taken - increment;
}
