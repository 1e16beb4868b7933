// The C library's calls, but for one. ALLOCATE and RELEASE name symbols, which may be C++'s.
#include "tests/bench/subject.h"
#include <stdlib.h>

void *allocate(size_t size) __asm__(ALLOCATE);
void release(void *block) __asm__(RELEASE);

const bench_interface bench_calls = {allocate, calloc, realloc, release};
