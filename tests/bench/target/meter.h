// Makes the allocator's calls, and counts what they cost.
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include <stdbool.h>
#include <stdint.h>

// Any of bench_calls. They all take their arguments, and return their result, in registers.
typedef void any_call(void);

typedef struct meter {
    uint64_t total;
    uint32_t worst; // of the calls that neither copy nor clear
    uint32_t hook_calls;
} meter;

void meter_calibrate(void);

// Adds the cost of `call`, from the branch to the return, to `self`, unless that is null.
void *meter_call(meter *self, any_call *call, uintptr_t first, uintptr_t second, bool moves_data);

#endif
