#include "kernel/app/memory_map.h"
#include "boot/layout.h"
#include "kernel/banks.h"
#include "kernel/console.h"

static void begin_row(const char *name, const void *start, size_t size) {
    console_printf("  %-14s%08x %9u bytes", name, (unsigned)(uintptr_t)start, (unsigned)size);
}

static void print_row(const char *name, const void *start, const void *end) {
    begin_row(name, start, layout_span(start, end));
    console_printf("\n");
}

static void print_bank(const ram_bank *bank) {
    static const struct {
        unsigned bit;
        const char *name;
    } attributes[] = {{CAIRN_REGION_DMA, "dma"},
                      {CAIRN_REGION_FAST, "fast"},
                      {CAIRN_REGION_EXTERNAL, "external"},
                      {CAIRN_REGION_RETAINED, "retained"},
                      {CAIRN_REGION_SPILL, "spill"}};
    begin_row("extra bank", bank->memory, bank->size);
    for (size_t i = 0; i < sizeof attributes / sizeof *attributes; i++) {
        if (bank->attributes & attributes[i].bit) console_printf("  %s", attributes[i].name);
    }
    console_printf("\n");
}

void memory_map_print(void) {
    console_printf("Memory map\n");
    print_row("flash image", __flash_start, __flash_end);
    print_row("thread stack", __thread_stack_start, __thread_stack_end);
    print_row("handler stack", __handler_stack_start, __handler_stack_end);
    print_row("statics", __data_start, __heap_start);
    print_row("heap", __heap_start, __heap_end);
    for (const ram_bank *bank = __banks; bank->size != 0; bank++) print_bank(bank);
}
