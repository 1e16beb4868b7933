// As in the Pico SDK.
#include <stddef.h>

void *__real_malloc(size_t size);
__attribute__((used)) void *__wrap_malloc(size_t size) { return __real_malloc(size); }
