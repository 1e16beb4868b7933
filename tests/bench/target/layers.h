// Between the layers' image and its experiments, which are compiled for the core to be measured.
#ifndef BENCH_LAYERS_H
#define BENCH_LAYERS_H

#include <stddef.h>
#include <stdint.h>

void bench_layers(void *memory, size_t size);

void layers_report(const char *name, uint32_t figure);
_Noreturn void layers_fail(const char *what);

#endif
