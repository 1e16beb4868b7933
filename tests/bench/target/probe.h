// Finds the longest span with interrupts masked, exactly and in the very code that is timed.
// host/probes.py makes a copy of the image in which each instruction that writes PRIMASK is moved
// to a slot, where a call to the probe follows it.
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

#include <stdint.h>

// Ends the run if the image has no probes.
void probe_calibrate(void);

// The longest span since the last call: from after `cpsid` to the unmasking instruction, inclusive.
uint32_t probe_take_longest(void);

#endif
