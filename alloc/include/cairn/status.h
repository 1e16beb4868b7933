// Why a call that sets a heap up, or looks at one, did not succeed.
#ifndef CAIRN_STATUS_H
#define CAIRN_STATUS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef enum cairn_status {
    CAIRN_OK,
    CAIRN_ERROR_NULL,         // the memory is at address zero
    CAIRN_ERROR_TOO_SMALL,    // less than CAIRN_REGION_MIN bytes
    CAIRN_ERROR_TOO_LARGE,    // past CAIRN_REGION_MAX, or CAIRN_HEAP_MAX over all regions
    CAIRN_ERROR_WRAPS,        // the memory runs past the end of the address space
    CAIRN_ERROR_OVERLAP,      // the memory overlaps one of the heap's regions
    CAIRN_ERROR_IN_USE,       // already set up
    CAIRN_ERROR_NO_REGION,    // the address lies in none of the heap's regions
    CAIRN_ERROR_BAD_PAGES,    // the page table breaks a rule in <cairn/pages.h>
    CAIRN_ERROR_NO_MEMORY,    // no room for the bookkeeping
    CAIRN_ERROR_UNPRIVILEGED, // the lock does not work here, and the fault handler returned
    CAIRN_ERROR_CHANGED,      // the heap changed while it was being looked at
    CAIRN_ERROR_CORRUPT,      // an invariant is broken
    CAIRN_ERROR_UNSUPPORTED,  // the allocator lacks this call
} cairn_status;

// A constant phrase in lower case, for any value.
const char *cairn_status_describe(cairn_status status);

#ifdef __cplusplus
}
#endif
#endif
