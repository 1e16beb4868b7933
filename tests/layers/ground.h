// The core heap at the bottom of a test's stack of layers, and what every such test includes.
#ifndef GROUND_H
#define GROUND_H

#include "contract.h"
#include "random.h"
#include "support.h"

// A new one, of up to 16 KiB.
cairn_allocator *ground_new(void);

// Bytes in use.
size_t ground_used(void);

// Also checks the heap.
void ground_expect_empty(void);

#endif
