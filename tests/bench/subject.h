// What an allocator gives the benchmark. docs/benchmark.md says how to add one.
#ifndef BENCH_SUBJECT_H
#define BENCH_SUBJECT_H

#include <stdbool.h>
#include <stddef.h>

// Takes `memory`, which is 4 KiB-aligned, as the only heap; false if it cannot. Before each call
// the allocator's static data is put back as it was at boot.
bool bench_open(void *memory, size_t size);

// The interface to be measured. subjects/c_calls.c fills it with malloc and its kin.
typedef struct bench_interface {
    void *(*allocate)(size_t size);
    void *(*allocate_zeroed)(size_t count, size_t size);
    void *(*resize)(void *block, size_t size);
    void (*release)(void *block);
} bench_interface;

extern const bench_interface bench_calls;

// Page hooks that do nothing but count themselves. Their instructions are left out of the figures.
bool bench_commit(void *context, void *address, size_t size);
void bench_decommit(void *context, void *address, size_t size);

#endif
