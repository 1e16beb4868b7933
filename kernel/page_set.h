// A set of pages of the main RAM bank, one bit each.
#ifndef KERNEL_PAGE_SET_H
#define KERNEL_PAGE_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// QEMU misses faults in MPU subregions under 1 KiB. Boards this small have no MPU.
#define PAGE_SIZE (BOARD_RAM_SIZE <= 16384u ? 256u : 1024u)
#define PAGE_COUNT (BOARD_RAM_SIZE / PAGE_SIZE)

typedef struct page_set {
    uint32_t bits[(PAGE_COUNT + 31) / 32];
} page_set;

typedef struct page_run {
    uintptr_t start, end;
} page_run;

// Adds or removes whole pages.
void page_set_mark(page_set *self, page_run pages, bool member);

// For any address, in RAM or not.
bool page_set_has(const page_set *self, uintptr_t address);

// The consecutive members that come first at or after `from`, which is zero or a page's address.
// Empty if there are none.
page_run page_set_next_run(const page_set *self, uintptr_t from);

#endif
