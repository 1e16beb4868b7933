// Every entry point that takes a heap, for the rules that hold for all of them.
#ifndef CALLS_H
#define CALLS_H

#include <cairn/pages.h>

typedef struct call_arguments {
    cairn_heap *heap;
    void *block;
    size_t size;
    void *memory; // the heap's
    void *spare;  // CAIRN_REGION_MIN bytes for a new region
    const cairn_pages *pages;
} call_arguments;

// True if the call returned anything but null, zero or an error.
typedef bool heap_call(const call_arguments *with);

// Ranges of the table.
enum {
    BLOCK_CALLS_END = 5,    // the calls before this take a block
    FIRST_REQUEST_CALL = 2, // these ask for `size` bytes
    REQUEST_CALLS_END = 10,
    CONSTANT_TIME_CALLS_END = 13,
    FIRST_ONE_TIME_CALL = 18, // from here on, a call succeeds only once
};
extern heap_call *const heap_calls[];
extern const size_t heap_call_count;

// Arguments with which every call succeeds: a fresh heap of CALLS_HEAP_SIZE, and a block in it.
#define CALLS_HEAP_SIZE 2048u
call_arguments call_arguments_new(void);

// Whether `address` is a return address inside `call`.
bool call_contains(heap_call *call, const void *address);

#endif
