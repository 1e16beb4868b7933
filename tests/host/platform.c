// Output and memory on the host. port.c has the rest of the platform.
#include "platform.h"

#include "test.h"

#include <cairn/heap.h>
#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>

const unsigned platform_effort = 4;

void platform_print(const char *text) {
    if (fputs(text, stdout) == EOF || fflush(stdout) == EOF) abort();
}

void platform_exit(int status) { exit(status); }

uint8_t *platform_memory(size_t *size) {
    // Aligned so that every run places its blocks alike.
    static uint8_t *memory;
    *size = CAIRN_HEAP_MAX + MIB;
    if (!memory) memory = aligned_alloc(MIB, *size);
    EXPECT(memory);
    return memory;
}

void platform_forbid(const void *address, size_t size) { ASAN_POISON_MEMORY_REGION(address, size); }
void platform_allow(const void *address, size_t size) {
    ASAN_UNPOISON_MEMORY_REGION(address, size);
}
