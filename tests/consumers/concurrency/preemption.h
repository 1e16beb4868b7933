// Threads that are preempted at random, and the timer's handler, all using the heap at once.
#ifndef PREEMPTION_H
#define PREEMPTION_H

#include "churn.h"

// Requires that the heap ends as it began. Returns how many blocks were allocated, and freed.
size_t preemption_run(const churn_calls *calls);

#endif
