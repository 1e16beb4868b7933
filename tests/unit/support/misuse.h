// Passing a bad pointer to every call that takes a block.
#ifndef MISUSE_H
#define MISUSE_H

#include "rig.h"

#include <cairn/fault.h>

// Expects each call to report the kind, the pointer and its caller, to return null or zero, and to
// leave every byte of the heap alone.
void expect_rejected(const rig *heap_rig, void *pointer, cairn_fault_kind kind);

// A quicker form, for free alone.
void expect_freed_twice(cairn_heap *heap, void *block);

#endif
