// A fault handler that takes note and returns.
#ifndef FAULTS_H
#define FAULTS_H

#include <cairn/fault.h>

void faults_catch(void);

// The last fault since the previous call; of kind CAIRN_FAULT_NONE if there was none.
cairn_fault faults_take(void);

#endif
