// Seeded random requests on heaps with pages.
#include "support.h"

typedef rig *rig_maker(size_t threshold);

static rig *uniform_pages(size_t threshold) { return paged_new(threshold).rig; }

static rig *smallest_pages(size_t threshold) {
    rig *heap_rig = rig_new(2 * KIB);
    rig_page(heap_rig, heap_rig->banks, CAIRN_PAGE_MIN, threshold / 4);
    return heap_rig;
}

static rig *several_regions(size_t threshold) {
    static const cairn_page_group uneven[] = {{64, 16}, {512, 3}, {128, 4}};
    rig *heap_rig = rig_new(3 * KIB);
    rig_page_groups(heap_rig, heap_rig->banks, uneven, COUNT_OF(uneven), threshold);
    rig_add(heap_rig, KIB, CAIRN_REGION_SPILL);
    rig_page(heap_rig, rig_add(heap_rig, 2 * KIB, CAIRN_REGION_FAST), 256, threshold);
    rig_page(heap_rig, rig_add(heap_rig, 2 * KIB + 100, CAIRN_REGION_DMA), 64, threshold);
    return heap_rig;
}

// Recommitted pages are full of what a live block's header looks like.
static void make_pages_hostile(rig *heap_rig) {
    void *block = must_alloc(heap_rig->heap, SMALL_BLOCK);
    for (size_t i = 0; i < heap_rig->bank_count; i++)
        if (heap_rig->banks[i].pager) heap_rig->banks[i].pager->junk = *header_of(block);
    cairn_heap_free(heap_rig->heap, block);
}

static void run_seeds(rig_maker *make, uint32_t interrupt_spacing) {
    for (uint32_t seed = 1; seed <= 2 * platform_effort; seed++) {
        rig *heap_rig = make(seed % 2 * 512);
        make_pages_hostile(heap_rig);
        workload load = workload_new(heap_rig, seed);
        if (interrupt_spacing != 0) workload_add_interrupts(&load, interrupt_spacing);
        workload_run(&load, 500, 40);
        EXPECT(heap_rig->banks[0].pager->commits != 0);
        arena_release();
    }
}

TEST(page_random, uniform) { run_seeds(uniform_pages, 0); }
TEST(page_random, smallest) { run_seeds(smallest_pages, 0); }
TEST(page_random, several_regions) { run_seeds(several_regions, 0); }

// These also interrupt every hook, and make some commits fail.
TEST(page_interrupts, uniform) { run_seeds(uniform_pages, platform_steps_per_call); }
TEST(page_interrupts, smallest) { run_seeds(smallest_pages, platform_steps_per_call * 4); }
TEST(page_interrupts, several_regions) { run_seeds(several_regions, platform_steps_per_call / 4); }
