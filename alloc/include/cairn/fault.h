// Misuse, and the handler that it goes to.
#ifndef CAIRN_FAULT_H
#define CAIRN_FAULT_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cairn_fault_kind {
    CAIRN_FAULT_NONE,
    CAIRN_FAULT_MISALIGNED,   // the pointer is not a multiple of CAIRN_ALIGNMENT
    CAIRN_FAULT_FOREIGN,      // the pointer lies outside the heap's blocks
    CAIRN_FAULT_NOT_LIVE,     // freed already; certain until a block or page map reuses the memory
    CAIRN_FAULT_UNPRIVILEGED, // the lock cannot protect this caller: unprivileged code, or an NMI
    CAIRN_FAULT_NO_HEAP,      // the system heap has no usable memory (<cairn/system.h>)
    CAIRN_FAULT_DAMAGED,      // a stray write changed a block; only debugging builds detect it
    CAIRN_FAULT_NOT_OBJECT,   // the pointer is not a live object (<cairn/object.h>)
} cairn_fault_kind;

typedef struct cairn_fault {
    cairn_fault_kind kind;
    const void *pointer; // the block passed to the call, or null
    const void *caller;  // the call's return address; null for CAIRN_FAULT_NO_HEAP
} cairn_fault;

// Runs with the caller's interrupt mask, before the heap is changed. If it returns, the faulty call
// does nothing, and returns null, zero or an error. For CAIRN_FAULT_DAMAGED, see
// <cairn/debug_report.h>.
typedef void cairn_fault_handler(cairn_fault_kind kind, const void *pointer, const void *caller);

// Replaces the handler for all heaps. Null restores the default, which fills in cairn_last_fault
// and executes an undefined instruction.
void cairn_fault_set_handler(cairn_fault_handler *handler);

// For a debugger or a HardFault handler. Only the default handler writes it.
extern volatile cairn_fault cairn_last_fault;

// A constant phrase in lower case, for any value.
const char *cairn_fault_describe(cairn_fault_kind kind);

#ifdef __cplusplus
}
#endif
#endif
