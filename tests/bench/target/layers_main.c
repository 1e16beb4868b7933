// Prints a line of NAME FIGURE for each of the experiments in subjects/layers.c.
#include "boot/layout.h"
#include "kernel/console.h"
#include "kernel/counter.h"
#include "layers.h"
#include "meter.h"
#include <stdlib.h>

void layers_report(const char *name, uint32_t figure) {
    console_printf("%s %lu\n", name, (unsigned long)figure);
}

void layers_fail(const char *what) {
    console_errorf("expected %s\n", what);
    exit(EXIT_FAILURE);
}

int main(void) {
    counter_start();
    meter_calibrate();
    bench_layers(__heap_start, layout_span(__heap_start, __heap_end));
    return 0;
}
