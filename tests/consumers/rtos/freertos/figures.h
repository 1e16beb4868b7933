#ifndef FIGURES_H
#define FIGURES_H

#include "FreeRTOS.h"
#include "require.h"

static inline HeapStats_t heap_figures(void) {
    HeapStats_t figures;
    vPortGetHeapStats(&figures);
    REQUIRE(!kernel.suspended);
    return figures;
}

#endif
