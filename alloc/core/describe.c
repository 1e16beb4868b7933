// Words for the enumerations.
#include <cairn/fault.h>
#include <cairn/inspect.h>

#define PHRASE(phrases, value)                                                                     \
    ((size_t)(value) < sizeof(phrases) / sizeof *(phrases) ? (phrases)[value] : "unknown")

const char *cairn_status_describe(cairn_status status) {
    static const char *const phrases[] = {
        [CAIRN_OK] = "ok",
        [CAIRN_ERROR_NULL] = "the memory is at address zero",
        [CAIRN_ERROR_TOO_SMALL] = "the region is smaller than 1024 bytes",
        [CAIRN_ERROR_TOO_LARGE] = "the region or the heap would be too large",
        [CAIRN_ERROR_WRAPS] = "the region runs past the end of the address space",
        [CAIRN_ERROR_OVERLAP] = "the region overlaps another",
        [CAIRN_ERROR_IN_USE] = "already set up",
        [CAIRN_ERROR_NO_REGION] = "no region holds the address",
        [CAIRN_ERROR_BAD_PAGES] = "the page table is not valid for the region",
        [CAIRN_ERROR_NO_MEMORY] = "no room for the bookkeeping",
        [CAIRN_ERROR_UNPRIVILEGED] = "the caller cannot take the lock",
        [CAIRN_ERROR_CHANGED] = "the heap kept changing",
        [CAIRN_ERROR_CORRUPT] = "the heap is corrupt",
        [CAIRN_ERROR_UNSUPPORTED] = "the allocator lacks this call",
    };
    return PHRASE(phrases, status);
}

const char *cairn_fault_describe(cairn_fault_kind kind) {
    static const char *const phrases[] = {
        [CAIRN_FAULT_NONE] = "no fault",
        [CAIRN_FAULT_MISALIGNED] = "misaligned pointer",
        [CAIRN_FAULT_FOREIGN] = "pointer outside the heap",
        [CAIRN_FAULT_NOT_LIVE] = "block already freed",
        [CAIRN_FAULT_UNPRIVILEGED] = "call from code that cannot take the lock",
        [CAIRN_FAULT_NO_HEAP] = "the system heap has no usable memory",
        [CAIRN_FAULT_DAMAGED] = "damaged block",
        [CAIRN_FAULT_NOT_OBJECT] = "not a live object",
    };
    return PHRASE(phrases, kind);
}

const char *cairn_invariant_describe(cairn_invariant invariant) {
    static const char *const phrases[] = {
        [CAIRN_INVARIANT_NONE] = "nothing is wrong",
        [CAIRN_INVARIANT_CONTROL] = "the control data was overwritten",
        [CAIRN_INVARIANT_GUARD] =
            "a region's guard was overwritten, perhaps by a stack that ran into it",
        [CAIRN_INVARIANT_HEADER] = "a block's header was overwritten",
        [CAIRN_INVARIANT_BOUNDARY] = "neighbouring blocks disagree about free space",
        [CAIRN_INVARIANT_MERGED] = "two free blocks were left unmerged",
        [CAIRN_INVARIANT_INDEX] = "a list of free blocks is broken",
        [CAIRN_INVARIANT_CACHE] = "a list of recently freed blocks is broken",
        [CAIRN_INVARIANT_TOTALS] = "the statistics differ from the blocks",
        [CAIRN_INVARIANT_PAGES] = "the page map differs from the blocks",
    };
    return PHRASE(phrases, invariant);
}
