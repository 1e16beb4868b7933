#include "arena.h"
#include "boot/layout.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "tests/bench/subject.h"
#include <string.h>

// newlib's allocator works in pages, so its figures would otherwise move with the image's size.
#define HEAP_ALIGNMENT 4096u

extern char bench_statics_start[], bench_statics_end[]; // from subject.ld

static char *heap, *statics_at_boot;
static size_t heap_size;

static size_t statics_size(void) { return layout_span(bench_statics_start, bench_statics_end); }

static void require_room(size_t needed, size_t available) {
    if (needed <= available) return;
    console_errorf("needs more RAM than " BOARD_NAME " has\n");
    exit(EXIT_SKIPPED);
}

live_block *arena_divide(size_t id_count) {
    size_t table_size = id_count * sizeof(live_block);
    heap = __heap_start + -(uintptr_t)__heap_start % HEAP_ALIGNMENT;
    require_room(table_size + statics_size(), layout_span(heap, __heap_end));
    char *table = heap + layout_span(heap, __heap_end) - table_size;
    statics_at_boot = memcpy(table - statics_size(), bench_statics_start, statics_size());
    return (live_block *)table;
}

bool arena_open(size_t size) {
    require_room(size, layout_span(heap, statics_at_boot));
    memcpy(bench_statics_start, statics_at_boot, statics_size());
    heap_size = size;
    return bench_open(heap, size);
}

bool arena_holds(live_block block) {
    size_t offset = layout_span(heap, block.start);
    return offset <= heap_size && block.size <= heap_size - offset;
}
