// The hooks get their arguments in the form that the kernel's header declares.
#include "audit.h"
#include <rtthread.h>

unsigned failed_assertions;

typedef struct sighting {
    void *block;
    rt_size_t size;
} sighting;

static sighting allocated, resizing, resized, freed;

static sighting see(hooked_block block, rt_size_t size) {
    return (sighting){HOOKS_BY_ADDRESS ? *(void **)block : block, size};
}

static void on_malloc(hooked_block block, rt_size_t size) { allocated = see(block, size); }
static void before_resize(hooked_block block, rt_size_t size) { resizing = see(block, size); }
static void after_resize(hooked_block block, rt_size_t size) { resized = see(block, size); }
static void on_free(hooked_block block) { freed = see(block, audit().used); }

static bool saw(sighting seen, const void *block, rt_size_t size) {
    return seen.block == block && seen.size == size;
}

static void withhold(hooked_block block) { *(void **)block = NULL; }

int main(void) {
    rt_malloc_sethook(on_malloc);
    rt_realloc_set_entry_hook(before_resize);
    rt_realloc_set_exit_hook(after_resize);
    rt_free_sethook(on_free);

    void *const block = rt_calloc(5, 4);
    REQUIRE(saw(allocated, block, 20));
    void *const neighbour = rt_malloc_align(12, 8);
    REQUIRE(saw(allocated, neighbour, 12));
    REQUIRE(!rt_malloc(1 << 30) && saw(allocated, NULL, 1 << 30));
    void *const grown = rt_realloc(block, 1020);
    REQUIRE(grown != block && saw(resizing, block, 1020) && saw(resized, grown, 1020));
    rt_free(grown);
    REQUIRE(saw(freed, grown, 1024 + 16)); // still allocated when the hook ran

    rt_free_sethook(HOOKS_BY_ADDRESS ? withhold : NULL);
    rt_free_align(neighbour);
    REQUIRE(freed.block == grown && audit().used == (HOOKS_BY_ADDRESS ? 16 : 0));
    return 0;
}
