// Every entry point, failing ones too, changes the heap only inside the program's pair, and leaves
// the pair released. Outside it, a call may write only to the block that it returns.
#include "audit.h"
#include "faults.h"
#include "pair.h"
#include <cairn/pages.h>
#include <cairn/region.h>
#include <string.h>

enum { WORDS = 1024, PAGE = 256, TOO_MUCH = 100000 };

static _Alignas(PAGE) uint32_t memory[WORDS], second_region[WORDS];
static uint32_t at_release[WORDS];
static uint32_t *first_unlocked, *last_unlocked; // words that changed outside the pair
static unsigned takings;
static cairn_heap *heap;

static void note_unlocked_changes(void) {
    for (size_t i = 0; i < WORDS; i++) {
        if (memory[i] == at_release[i]) continue;
        if (!first_unlocked || &memory[i] < first_unlocked) first_unlocked = &memory[i];
        if (!last_unlocked || &memory[i] > last_unlocked) last_unlocked = &memory[i];
    }
}

static void observe(bool taking) {
    takings += taking;
    if (taking)
        note_unlocked_changes();
    else
        memcpy(at_release, memory, sizeof memory);
}

static void begin(void) {
    takings = 0;
    first_unlocked = last_unlocked = NULL;
    observe(false);
    pair_observer = observe;
}

// Returns `block`, filled so that copying or clearing it shows.
static void *end(void *block) {
    pair_observer = NULL;
    note_unlocked_changes();
    REQUIRE(takings > 0 && !pair_is_held());
    const size_t size = cairn_heap_usable_size(heap, block);
    REQUIRE(!first_unlocked ||
            (lies_in(first_unlocked, block, size) && lies_in(last_unlocked, block, size)));
    return block ? memset(block, 0xa5, size) : NULL;
}

#define BLOCK_FROM(call) (begin(), end(call))
#define WATCH(call) (begin(), (void)(call), (void)end(NULL))

static void give_back(void *block, bool expected) {
    REQUIRE((block != NULL) == expected);
    WATCH(cairn_heap_free(heap, block));
}

static void allocate_every_way(size_t size) {
    const bool fits = size < TOO_MUCH;
    give_back(BLOCK_FROM(cairn_heap_alloc(heap, size)), fits);
    give_back(BLOCK_FROM(cairn_heap_alloc_zeroed(heap, 1, size)), fits);
    give_back(BLOCK_FROM(cairn_heap_alloc_aligned(heap, 64, size)), fits);
    give_back(BLOCK_FROM(cairn_region_alloc(heap, CAIRN_REGION_DMA, 8, size)), fits);
    give_back(BLOCK_FROM(cairn_region_alloc_near(heap, second_region, size)), fits);
}

static void *resize(int way, void *block, size_t size) {
    if (way == 0) return cairn_heap_resize(heap, block, size);
    if (way == 1) return cairn_heap_resize_zeroed(heap, block, 1, size);
    return cairn_heap_resize_aligned(heap, block, 64, size);
}

static void resize_every_way(size_t size) {
    for (int way = 0; way < 3; way++) {
        void *const block = BLOCK_FROM(cairn_heap_alloc(heap, 100));
        void *const neighbour = BLOCK_FROM(cairn_heap_alloc(heap, 100));
        void *const resized = BLOCK_FROM(resize(way, block, size));
        REQUIRE((resized != NULL) == (size < TOO_MUCH));
        give_back(resized ? resized : block, true);
        give_back(neighbour, true);
    }
}

static void misuse(void *pointer, cairn_fault_kind kind) {
    WATCH(cairn_heap_free(heap, pointer));
    REQUIRE(faults_take().kind == kind);
    WATCH(cairn_heap_usable_size(heap, pointer));
    REQUIRE(faults_take().kind == kind);
    for (int way = 0; way < 3; way++) {
        REQUIRE(!BLOCK_FROM(resize(way, pointer, 8)));
        REQUIRE(faults_take().kind == kind);
    }
}

// Hooks and visitors may use the heap, so they must run outside the pair.
static bool visit(void *context, const cairn_block_info *block) {
    (void)context, (void)block;
    REQUIRE(!pair_is_held());
    return true;
}

static bool give_up(void *context, cairn_heap *full, size_t size) {
    (void)full, (void)size;
    return !visit(context, NULL);
}

static bool commit(void *context, void *address, size_t size) {
    (void)address, (void)size;
    return visit(context, NULL);
}

static void decommit(void *context, void *address, size_t size) { commit(context, address, size); }

static void inspect(void) {
    cairn_region_stats region;
    WATCH(cairn_heap_stats(heap));
    WATCH(cairn_heap_reset_peaks(heap));
    WATCH(REQUIRE(cairn_region_get_stats(heap, 0, &region)));
    WATCH(REQUIRE(cairn_heap_walk(heap, visit, NULL) == CAIRN_OK));
    WATCH(REQUIRE(cairn_heap_check(heap).status == CAIRN_OK));
}

static void call_everything(void) {
    static const size_t sizes[] = {8, 200, 1000, TOO_MUCH, SIZE_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        allocate_every_way(sizes[i]);
        resize_every_way(sizes[i]);
    }
    char *const freed = cairn_heap_alloc(heap, 8);
    give_back(freed, true);
    misuse(freed, CAIRN_FAULT_NOT_LIVE);
    misuse(freed + 1, CAIRN_FAULT_MISALIGNED);
    misuse((void *)8, CAIRN_FAULT_FOREIGN);
    inspect();
}

static void add_paged_region(void) {
    static const cairn_page_group group = {PAGE, sizeof second_region / PAGE};
    static const cairn_pages pages = {second_region, &group, 1, commit, decommit, NULL, 2 * PAGE};
    for (int again = 0; again < 2; again++) {
        WATCH(REQUIRE(cairn_region_add(heap, second_region, sizeof second_region,
                                       CAIRN_REGION_DMA) == (again ? CAIRN_ERROR_OVERLAP : 0)));
        WATCH(REQUIRE(cairn_pages_attach(heap, second_region, &pages) ==
                      (again ? CAIRN_ERROR_IN_USE : 0)));
    }
    WATCH(REQUIRE(cairn_pages_trim(heap) > 0));
    REQUIRE(!cairn_pages_is_committed(heap, &second_region[WORDS / 2]) && !pair_is_held());
}

int main(void) {
    faults_catch();
    WATCH(REQUIRE(cairn_system_init(memory, sizeof memory) == CAIRN_OK));
    WATCH(REQUIRE(cairn_system_init(memory, sizeof memory) == CAIRN_ERROR_IN_USE));

    // A heap of its own keeps its control data in the watched memory too.
    REQUIRE(cairn_heap_init(&heap, memory, sizeof memory) == CAIRN_OK && !pair_is_held());
    WATCH(cairn_heap_set_oom_hook(heap, give_up, NULL));
    call_everything();

    WATCH(cairn_region_set_first_attributes(heap, CAIRN_REGION_FAST));
    add_paged_region();
    call_everything();
    REQUIRE(faults_take().kind == CAIRN_FAULT_NONE);
    return 0;
}
