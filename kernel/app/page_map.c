#include "kernel/app/page_map.h"
#include "boot/layout.h"
#include "kernel/app/require.h"
#include "kernel/console.h"
#include "kernel/page_set.h"
#include <cairn/inspect.h>
#include <cairn/pages.h>

#define COLUMNS 64u
#define PAGES_PER_CELL ((PAGE_COUNT + 4 * COLUMNS - 1) / (4 * COLUMNS))
#define CELL_SIZE (PAGES_PER_CELL * PAGE_SIZE)
#define CELL_COUNT (PAGE_COUNT / PAGES_PER_CELL)

enum mark { STATIC = 'S', USED = '#', FREE = '-', DECOMMITTED = '.' };

static size_t cell_of(const void *address) { return layout_span(__ram_start, address) / CELL_SIZE; }

static char mark_without_blocks(cairn_heap *heap, size_t cell) {
    const char *start = __ram_start + cell * CELL_SIZE;
    if ((uintptr_t)start < (uintptr_t)__heap_start) return STATIC;
    for (size_t page = 0; page < PAGES_PER_CELL; page++) {
        if (cairn_pages_is_committed(heap, start + page * PAGE_SIZE)) return FREE;
    }
    return DECOMMITTED;
}

static bool mark_block(void *context, const cairn_block_info *block) {
    char *cells = context;
    if (block->state != CAIRN_BLOCK_USED) return true;
    size_t last = cell_of((char *)block->address + block->size - 1);
    for (size_t cell = cell_of(block->address); cell <= last && cell < CELL_COUNT; cell++) {
        cells[cell] = USED;
    }
    return true;
}

void page_map_explain(void) {
    console_printf("Page map, %u bytes a mark: %c stacks and statics, %c used, %c free, "
                   "%c decommitted\n",
                   CELL_SIZE, STATIC, USED, FREE, DECOMMITTED);
}

void page_map_draw(cairn_heap *heap) {
    char cells[CELL_COUNT];
    for (size_t cell = 0; cell < CELL_COUNT; cell++) cells[cell] = mark_without_blocks(heap, cell);
    require_ok(cairn_heap_walk(heap, mark_block, cells), "walk the heap");
    for (size_t cell = 0; cell < CELL_COUNT; cell += COLUMNS) {
        int width = (int)(CELL_COUNT - cell < COLUMNS ? CELL_COUNT - cell : COLUMNS);
        console_printf("  %08x  %.*s\n", (unsigned)(uintptr_t)(__ram_start + cell * CELL_SIZE),
                       width, &cells[cell]);
    }
}
