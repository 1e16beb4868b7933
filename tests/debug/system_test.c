// malloc() under CAIRN_DEBUG. With an argument, an overrun that meets the default reporter.
#include "boot/layout.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include <cairn/debug_malloc.h>
#include <cairn/region.h>
#include <cairn/system.h>
#include <errno.h>
#include <malloc.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fail(__LINE__))

static _Noreturn void fail(int line) {
    console_errorf("FAILED: line %d\n", line);
    exit(EXIT_FAILURE);
}

static void *early;

// Stands for an interrupt that allocates while the first malloc is setting the heap up.
void cairn_on_first_use(void) {
    cairn_system_init(__heap_start, layout_span(__heap_start, __heap_end));
    early = malloc(1);
}

static bool count_used(void *count, const cairn_block_info *info) {
    *(unsigned *)count += info->state == CAIRN_BLOCK_USED;
    return true;
}

static void racing_first_calls_share_one_heap(void) {
    free(malloc(1));
    REQUIRE(cairn_debug_find(early, NULL));
    free(early);
    cairn_debug_flush(cairn_debug_system());
    unsigned tables = 0;
    cairn_heap_walk(cairn_system_heap(), count_used, &tables);
    REQUIRE(tables == 1);
}

static void every_call_is_debugged(void) {
    void *const blocks[] = {malloc(5), calloc(5, 1), realloc(NULL, 5), memalign(64, 5)};
    for (size_t i = 0; i < sizeof blocks / sizeof *blocks; i++) {
        REQUIRE(cairn_debug_find(blocks[i], NULL) && malloc_usable_size(blocks[i]) == 5);
        free(blocks[i]);
    }
}

static void refusals_set_errno(void) {
    volatile size_t huge = SIZE_MAX - 8;
    errno = 0;
    REQUIRE(!malloc(huge) && errno == ENOMEM);
    errno = 0;
    REQUIRE(!calloc(huge, 2) && errno == ENOMEM);
}

static void the_system_heaps_own_blocks_pass(void) {
    void *block = cairn_region_alloc(cairn_system_heap(), CAIRN_REGION_DMA, 8, 20);
    REQUIRE(malloc_usable_size(block) >= 20);
    block = realloc(block, 100);
    REQUIRE(block && !cairn_debug_find(block, NULL));
    free(block);
}

static void a_large_freed_block_serves_the_system_heap(void) {
    const size_t size = cairn_heap_stats(cairn_system_heap()).largest / 3 * 2;
    void *block = malloc(size);
    REQUIRE(block);
    free(block);
    block = cairn_alloc(cairn_system_allocator(), size);
    REQUIRE(block);
    cairn_free(cairn_system_allocator(), block);
}

static void overrun(void) {
    char *volatile block = malloc(3);
    block[3] = 0;
    free(block);
}

int main(int argc, char **argv) {
    (void)argv;
    if (argc > 1) overrun();
    racing_first_calls_share_one_heap();
    const size_t used = mallinfo().uordblks;
    refusals_set_errno();
    the_system_heaps_own_blocks_pass();
    a_large_freed_block_serves_the_system_heap();
    every_call_is_debugged();
    REQUIRE(mallinfo().uordblks == used);
    return EXIT_SUCCESS;
}
