// The names by which the post-link check knows a program's own malloc, and FreeRTOS's heaps.
#include <stddef.h>

size_t xFreeBytesRemaining;

void *malloc(size_t size) {
    (void)size;
    return NULL;
}

int main(void) { return 0; }
