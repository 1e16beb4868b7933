// The memory that linker/sections.ld lays out.
#ifndef BOOT_LAYOUT_H
#define BOOT_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

extern char __flash_start[], __flash_end[];
extern char __flash_limit[]; // the image ends at __flash_end, and the chip's flash here
extern char __ram_start[];
extern char __thread_stack_start[], __thread_stack_end[];
extern char __handler_stack_start[], __handler_stack_end[];
extern char __data_start[], __data_end[], __data_image[];
extern char __bss_start[], __bss_end[];
extern char __heap_start[], __heap_end[];
extern char __stack_guard_size[]; // the address is the value

static inline size_t layout_span(const void *start, const void *end) {
    return (uintptr_t)end - (uintptr_t)start;
}

#endif
