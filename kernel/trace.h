// Reads an allocation trace (docs/image.md has the format), without using the heap.
// It checks each line by itself; whether an ID is live is for the caller to track.
#ifndef KERNEL_TRACE_H
#define KERNEL_TRACE_H

#include "kernel/file.h"

#define TRACE_ID_MAX 65535u

typedef enum trace_call {
    TRACE_ALLOCATE = 'a',
    TRACE_ZEROED = 'z',
    TRACE_RESIZE = 'r',
    TRACE_FREE = 'f',
} trace_call;

typedef struct trace_operation {
    trace_call call;
    uint16_t id;
    size_t size; // zero for a free
} trace_operation;

typedef struct trace_reader {
    file source;
    unsigned line;     // of the last operation or error, counting from 1
    const char *error; // null, or what is wrong with that line
} trace_reader;

// False if the file cannot be opened.
bool trace_open(trace_reader *self, const char *path);
void trace_close(trace_reader *self);

// False at the end of the file, and at a bad line, which sets `error`.
bool trace_next(trace_reader *self, trace_operation *operation);

#endif
