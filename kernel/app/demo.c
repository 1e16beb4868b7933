// What the image does when it is given no command.
#include "boot/stack.h"
#include "kernel/app/commands.h"
#include "kernel/app/memory_map.h"
#include "kernel/app/page_map.h"
#include "kernel/app/require.h"
#include "kernel/app/workload.h"
#include "kernel/banks.h"
#include "kernel/console.h"
#include "kernel/page_trap.h"
#include <cairn/inspect.h>
#include <cairn/system.h>
#include <stdint.h>
#include <stdlib.h>

#define SAMPLE_SIZE 1024u

// The link decides which hooks these are (CMakeLists.txt).
extern const cairn_pages demo_pages;

static void show(cairn_heap *heap, const char *moment) {
    cairn_stats stats = cairn_heap_stats(heap);
    console_printf("\n%s: %u bytes used, %u consumed\n", moment, (unsigned)stats.used,
                   (unsigned)stats.consumed);
    page_map_draw(heap);
    require_sound(heap);
}

// Returns how many bytes the workload left in use.
static size_t run_workload(cairn_heap *heap) {
    cairn_stats before = cairn_heap_stats(heap);
    workload_grow(before.free / 2);
    show(heap, "After a burst");
    workload_shrink();
    cairn_pages_trim(heap);
    show(heap, "After release and trim");
    workload_tally tally = workload_finish();
    console_printf("\nheap calls: %u from the thread, %u from a timer interrupt\n",
                   tally.thread_calls, tally.interrupt_calls);
    return cairn_heap_stats(heap).used - before.used;
}

// After the workload, which would spill into a bank's committed memory and off the page map.
static void try_extra_banks(cairn_heap *heap) {
    require_ok(banks_add(heap), "add the extra banks");
    for (const ram_bank *bank = __banks; bank->size != 0; bank++) {
        unsigned attributes = bank->attributes & ~CAIRN_REGION_SPILL;
        void *block = cairn_region_alloc(heap, attributes, CAIRN_ALIGNMENT, SAMPLE_SIZE);
        require_ok(block != NULL ? CAIRN_OK : CAIRN_ERROR_NO_MEMORY, "allocate from a bank");
        console_printf("a block with the attributes of bank %08x: %08x\n",
                       (unsigned)(uintptr_t)bank->memory, (unsigned)(uintptr_t)block);
        free(block);
    }
}

static void report_stack(const stack *area) {
    console_printf("%s stack: %u of %u bytes at most\n", area->name,
                   (unsigned)stack_high_water(area), (unsigned)stack_size(area));
}

int command_demo(void) {
    console_printf("Cairn on " BOARD_NAME "\n\n");
    memory_map_print();
    console_printf("\n");
    page_map_explain();

    cairn_heap *heap = cairn_system_heap();
    require_pages(heap, &demo_pages);
    size_t leaked = run_workload(heap);
    try_extra_banks(heap);
    report_stack(&thread_stack);
    report_stack(&handler_stack);

    require_sound(heap);
    page_trap_verify();
    console_printf("heap check: sound, %u bytes leaked\n", (unsigned)leaked);
    return leaked == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
