// No masked span grows with the number of blocks, the size of a block or the size of the heap.
#include "masked_span.h"
#include "support.h"

// In instructions.
#define SPAN_LIMIT (__ARM_ARCH_ISA_THUMB >= 2 ? 128u : 230u)

static void nothing(void) {}

static void mask_for_100(void) {
    __asm__ volatile("cpsid i\n\t.rept 99\n\tnop\n\t.endr\n\tcpsie i");
}
static void mask_for_900(void) {
    __asm__ volatile("cpsid i\n\t.rept 899\n\tnop\n\t.endr\n\tcpsie i");
}

TEST(latency, the_measurement_finds_known_spans) {
    uint32_t span = masked_span_of(nothing, mask_for_100, 1).instructions;
    EXPECT_LE(span, 101);
    EXPECT_LE(98, span);
    EXPECT_LE(600, masked_span_of(nothing, mask_for_900, 37).instructions);
}

static cairn_heap *heap;
static size_t large_size;
static void *small[8];

// Leaves `count` live blocks with a hole before each, in sizes that share lists.
static void fragment(size_t count) {
    void *holes = NULL;
    for (size_t i = 0; i < count; i++) {
        void **hole = must_alloc(heap, 132 + i % 4 * 8);
        must_alloc(heap, 12);
        *hole = holes;
        holes = hole;
    }
    free_chain(heap, holes);
}

static void free_small_blocks(void) {
    for (size_t i = 0; i < COUNT_OF(small); i++) small[i] = must_alloc(heap, SMALL_BLOCK);
    for (size_t i = 0; i < COUNT_OF(small); i++)
        cairn_heap_free(heap, small[i * 3 % COUNT_OF(small)]);
}

static void check(void) { expect_sound(heap); }
static void walk(void) { EXPECT(survey_heap(heap).used != 0); }
static void read_stats(void) { settle(heap); }
static void be_refused(void) { EXPECT(!cairn_heap_alloc(heap, 8 * MIB)); }
static void trim(void) { cairn_pages_trim(heap); }

static void move_large_block(void) {
    void *block = cairn_heap_alloc_zeroed(heap, 1, large_size);
    void *pin = cairn_heap_alloc_aligned(heap, 64, 300);
    void *moved = cairn_heap_resize_zeroed(heap, block, large_size, large_size + 400);
    EXPECT(moved && moved != block);
    cairn_heap_free(heap, pin);
    cairn_heap_free(heap, cairn_heap_resize(heap, moved, 300));
}

static void expect_within_limit(masked_span longest) {
    test_report("longest masked span, in instructions", longest.instructions);
    test_note("address after the span", longest.end_address);
    EXPECT_LE(longest.instructions, SPAN_LIMIT);
}

static void expect_short_spans(size_t count, uint32_t stride) {
    static const struct {
        const char *name;
        platform_routine *work;
    } jobs[] = {{"check", check},
                {"walk", walk},
                {"statistics", read_stats},
                {"refusal", be_refused},
                {"trim", trim},
                {"small blocks", free_small_blocks},
                {"moving resize", move_large_block}};
    fragment(count);
    masked_span longest = {0};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        masked_span span = masked_span_of(free_small_blocks, jobs[i].work, stride);
        test_report(jobs[i].name, span.instructions);
        if (span.instructions > longest.instructions) longest = span;
    }
    expect_within_limit(longest);
}

TEST(latency, with_10_blocks) {
    heap = heap_of(4 * KIB);
    large_size = 400;
    expect_short_spans(10, 1);
}

TEST(latency, with_2000_blocks) {
    heap = heap_of(512 * KIB);
    large_size = 32 * KIB;
    expect_short_spans(2000, 23);
}

TEST(latency, with_pages_and_their_hooks) {
    rig *heap_rig = rig_new(64 * KIB);
    rig_page(heap_rig, heap_rig->banks, KIB, 4 * KIB);
    heap = heap_rig->heap;
    large_size = 4 * KIB;
    expect_short_spans(10, 1);
}

static workload load;
static size_t load_heap_size;

static void start_on(rig *heap_rig) {
    load = (workload){.model = model_new(heap_rig, 32), .random = rng_seeded(1), .max_size = KIB};
}

static void start_workload(void) {
    arena_release();
    start_on(rig_new(load_heap_size));
}

static void make_random_requests(void) {
    for (size_t step = 0; step < 400; step++) workload_step(&load);
}

static void expect_short_spans_at_random(size_t heap_size) {
    load_heap_size = heap_size;
    expect_within_limit(masked_span_of(start_workload, make_random_requests, 5));
}

TEST(latency, with_random_requests_in_a_tight_heap) { expect_short_spans_at_random(3 * KIB); }
TEST(latency, with_random_requests_and_room_to_spare) { expect_short_spans_at_random(8 * KIB); }

static void start_with_paged_regions(void) {
    arena_release();
    rig *heap_rig = rig_new(2 * KIB);
    rig_add(heap_rig, 4 * KIB, CAIRN_REGION_DMA);
    rig_add(heap_rig, 4 * KIB, CAIRN_REGION_DMA);
    for (size_t i = 0; i < heap_rig->bank_count; i++)
        rig_page(heap_rig, heap_rig->banks + i, 256, 512);
    start_on(heap_rig);
}

static void start_with_uneven_pages(void) {
    static const cairn_page_group groups[] = {{256, 16}, {1024, 6}};
    arena_release();
    rig *heap_rig = rig_new(10 * KIB);
    rig_page_groups(heap_rig, heap_rig->banks, groups, COUNT_OF(groups), 512);
    start_on(heap_rig);
}

TEST(latency, with_three_paged_regions) {
    expect_within_limit(masked_span_of(start_with_paged_regions, make_random_requests, 5));
}

TEST(latency, with_uneven_pages) {
    expect_within_limit(masked_span_of(start_with_uneven_pages, make_random_requests, 5));
}
