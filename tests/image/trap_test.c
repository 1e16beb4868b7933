// The page hooks of kernel/page_trap.h, and the MPU drivers under them.
#include "check.h"
#include "kernel/app/require.h"
#include "kernel/page_set.h"
#include "kernel/page_trap.h"
#include <cairn/system.h>

#define BLOCK_SIZE (6 * PAGE_SIZE)

// A word in the middle of a block that has been freed and decommitted.
static volatile uint32_t *dangle(void) {
    cairn_heap *heap = cairn_system_heap();
    require_pages(heap, &page_trap_pages);
    char *block = cairn_heap_alloc(heap, BLOCK_SIZE);
    CHECK(block != NULL);
    volatile uint32_t *word = (uint32_t *)(block + BLOCK_SIZE / 2);
    *word = 1;
    cairn_heap_free(heap, block);
    cairn_pages_trim(heap);
    CHECK(page_trap_holds((const void *)word));
    return word;
}

static void test_read(void) {
    volatile uint32_t *word = dangle();
    predict("address", (uintptr_t)word);
    (void)*word;
}

static void test_scrambled(void) { CHECK(*dangle() == PAGE_TRAP_SCRAMBLE); }

static void write_through_dangling_pointer(void) {
    volatile uint32_t *word = dangle();
    predict("address", (uintptr_t)word);
    *word = 2;
}

// Without an MPU, these two find the write later.
static void test_write_then_commit(void) {
    write_through_dangling_pointer();
    cairn_heap_alloc(cairn_system_heap(), BLOCK_SIZE);
}

static void test_write_then_verify(void) {
    write_through_dangling_pointer();
    page_trap_verify();
}

int main(int argc, char **argv) {
    static const named_case cases[] = {{"read", test_read},
                                       {"scrambled", test_scrambled},
                                       {"write_then_commit", test_write_then_commit},
                                       {"write_then_verify", test_write_then_verify}};
    (void)argc;
    return run_case(cases, COUNT_OF(cases), argv[1]);
}
