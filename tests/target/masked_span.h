// Measures how long code keeps interrupts masked, by how late a periodic interrupt arrives.
#ifndef MASKED_SPAN_H
#define MASKED_SPAN_H

#include "platform.h"

typedef struct masked_span {
    uint32_t instructions;
    uint32_t end_address; // of the first instruction after it
} masked_span;

// Runs `prepare` and then `work` again and again, with the interrupt `stride` instructions later
// each time, and returns the longest masked span of `work`. It can fall short by the stride, if
// `work` does the same each time, and by more for spans past a few hundred instructions.
masked_span masked_span_of(platform_routine *prepare, platform_routine *work, uint32_t stride);

#endif
