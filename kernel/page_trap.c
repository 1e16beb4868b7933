#include "kernel/page_trap.h"
#include "boot/layout.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "kernel/page_set.h"
#include "kernel/protect.h"
#include <unistd.h>

#define THRESHOLD (8 * PAGE_SIZE)

static page_set decommitted;

static page_run run_at(const void *address, size_t size) {
    return (page_run){(uintptr_t)address, (uintptr_t)address + size};
}

static void scramble(page_run pages) {
    for (uintptr_t at = pages.start; at < pages.end; at += 4) *(uint32_t *)at = PAGE_TRAP_SCRAMBLE;
}

static void require_scrambled(page_run pages) {
    for (uintptr_t at = pages.start; at < pages.end; at += 4) {
        if (*(const uint32_t *)at == PAGE_TRAP_SCRAMBLE) continue;
        console_errorf("fault: a decommitted page was written to\n  address 0x%08x\n",
                       (unsigned)at);
        _exit(EXIT_FAULT);
    }
}

static bool commit(void *context, void *address, size_t size) {
    page_set_mark(context, run_at(address, size), false);
    protect_pages(context);
    require_scrambled(run_at(address, size));
    return true;
}

static void decommit(void *context, void *address, size_t size) {
    scramble(run_at(address, size));
    page_set_mark(context, run_at(address, size), true);
    protect_pages(context);
}

static const cairn_page_group uniform = {PAGE_SIZE, PAGE_COUNT};

const cairn_pages page_trap_pages = {.base = __ram_start,
                                     .groups = &uniform,
                                     .group_count = 1,
                                     .commit = commit,
                                     .decommit = decommit,
                                     .context = &decommitted,
                                     .threshold = THRESHOLD};

bool page_trap_holds(const void *address) { return page_set_has(&decommitted, (uintptr_t)address); }

void page_trap_verify(void) {
    static const page_set none;
    protect_pages(&none);
    for (page_run run = page_set_next_run(&decommitted, 0); run.start != run.end;
         run = page_set_next_run(&decommitted, run.end)) {
        require_scrambled(run);
    }
    protect_pages(&decommitted);
}
