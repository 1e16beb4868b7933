// A recursion with a known answer, run on a stack of activation records.
#ifndef KERNEL_APP_PAGING_JOSEPHUS_H
#define KERNEL_APP_PAGING_JOSEPHUS_H

#include <cairn/records.h>

typedef struct josephus_result {
    uint32_t survivor;
    size_t deepest; // frames
} josephus_result;

// Who is left, counting from 1, when every second of `people` in a circle drops out.
josephus_result josephus_recurse(cairn_records *space, uint32_t people);
uint32_t josephus_by_formula(uint32_t people);

#endif
