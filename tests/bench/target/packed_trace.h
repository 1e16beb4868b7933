// The trace to play. host/traces.py packs it, and it is loaded into flash beside the image, so that
// it takes no RAM and needs no parsing.
#ifndef BENCH_PACKED_TRACE_H
#define BENCH_PACKED_TRACE_H

#include <stdint.h>

typedef struct packed_operation {
    uint16_t call; // a trace_call
    uint16_t id;
    uint32_t size;
} packed_operation;

extern const struct packed_trace {
    uint32_t count;
    uint32_t id_count;
    packed_operation operations[];
} packed_trace;

#endif
