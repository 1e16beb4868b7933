#ifndef KERNEL_FAULT_H
#define KERNEL_FAULT_H

#include <stdbool.h>

// Where nothing guards the handler stack, it can overflow into the thread's and return, with no
// fault. If it has, this says so and returns true.
bool fault_report_past_overflow(void);

#endif
