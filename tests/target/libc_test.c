// cairn::malloc, as a program and the C library see it. Built without the compiler's knowledge of
// these functions, which would fold the calls away.
#define _DEFAULT_SOURCE // for strdup, posix_memalign and the like
#include "boot/layout.h"
#include "boot/stack.h"
#include "support.h"

#include <cairn/system.h>
#include <errno.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

// newlib defines this, but its headers leave it out.
void _cfree_r(struct _reent *context, void *block);

enum { VALLOC_PAGE = 4096 };

static volatile size_t too_much = 16 * MIB;
static volatile size_t wrapping = SIZE_MAX - 3;
static char *from_constructor;

__attribute__((constructor)) static void allocate_before_main(void) {
    faults_forbid();
    from_constructor = strdup("first use");
}

static size_t bytes_used(void) { return expect_true_stats(cairn_system_heap()).used; }

static void expect_system_block(void *block, size_t size, size_t alignment) {
    EXPECT(lies_within(block, __heap_start, layout_span(__heap_start, __heap_end)));
    EXPECT(is_aligned(block, alignment));
    EXPECT_LE(size, malloc_usable_size(block));
    EXPECT_EQ(malloc_usable_size(block), cairn_heap_usable_size(cairn_system_heap(), block));
    EXPECT_EQ(_malloc_usable_size_r(_REENT, block), malloc_usable_size(block));
}

TEST(libc, a_constructor_takes_up_the_linkers_heap) {
    expect_system_block(from_constructor, sizeof "first use", CAIRN_ALIGNMENT);
    EXPECT(strcmp(from_constructor, "first use") == 0);
    EXPECT_EQ(cairn_heap_stats(cairn_system_heap()).consumed,
              layout_span(__heap_start, __heap_end));
    EXPECT_EQ(cairn_system_init(__heap_start, KIB), CAIRN_ERROR_IN_USE);
}

static void expect_four_ways_to_free(void *blocks[4], size_t size, size_t alignment) {
    size_t used = bytes_used();
    for (size_t i = 0; i < 4; i++) {
        expect_system_block(blocks[i], size, alignment);
        used -= whole_size(cairn_system_heap(), blocks[i]);
    }
    free(blocks[0]);
    cfree(blocks[1]);
    _free_r(_REENT, blocks[2]);
    _cfree_r(_REENT, blocks[3]);
    EXPECT_EQ(bytes_used(), used);
}

TEST(libc, every_allocation_comes_from_the_system_heap) {
    errno = 0;
    void *plain[] = {malloc(50), _malloc_r(_REENT, 50), realloc(NULL, 50),
                     _realloc_r(_REENT, NULL, 50)};
    expect_four_ways_to_free(plain, 50, CAIRN_ALIGNMENT);
    void *aligned[] = {memalign(64, 64), _memalign_r(_REENT, 64, 64), aligned_alloc(64, 64), NULL};
    EXPECT_EQ(posix_memalign(&aligned[3], 64, 64), 0);
    expect_four_ways_to_free(aligned, 64, 64);
    void *empty[] = {malloc(0), calloc(0, 1), _malloc_r(_REENT, 0), _calloc_r(_REENT, 1, 0)};
    expect_four_ways_to_free(empty, 0, CAIRN_ALIGNMENT);
    free(NULL);
    EXPECT_EQ(errno, 0);
}

TEST(libc, valloc_aligns_to_a_page_and_pvalloc_rounds_up_to_one) {
    if (cairn_heap_stats(cairn_system_heap()).largest < 48 * KIB) test_skip("too little RAM");
    void *blocks[] = {valloc(10), _valloc_r(_REENT, 10), pvalloc(10), _pvalloc_r(_REENT, 4097)};
    EXPECT_LE(VALLOC_PAGE, malloc_usable_size(blocks[2]));
    EXPECT_LE(2 * VALLOC_PAGE, malloc_usable_size(blocks[3]));
    expect_four_ways_to_free(blocks, 10, VALLOC_PAGE);
}

TEST(libc, calloc_zeroes_and_realloc_moves) {
    size_t used = bytes_used();
    errno = 0;
    for (size_t reentrant = 0; reentrant <= 1; reentrant++) {
        free(alloc_filled(cairn_system_heap(), 16, 1));
        void *block = reentrant ? _calloc_r(_REENT, 4, 4) : calloc(4, 4);
        EXPECT(block && bytes_all_equal(block, 16, 0));
        pattern_fill(block, 16, 2);
        void *pin = malloc(16);
        block = reentrant ? _realloc_r(_REENT, block, 500) : realloc(block, 500);
        expect_system_block(block, 500, CAIRN_ALIGNMENT);
        EXPECT(pattern_holds(block, 16, 2));
        EXPECT(!(reentrant ? _realloc_r(_REENT, block, 0) : realloc(block, 0)));
        free(pin);
    }
    EXPECT_EQ(bytes_used(), used);
    EXPECT_EQ(errno, 0);
}

#define EXPECT_REFUSED(call, where, error) ((where) = 0, EXPECT(!(call)), EXPECT_EQ(where, error))

static void expect_enomem(void *block, size_t size) {
    static struct _reent other;
    EXPECT_REFUSED(malloc(size), errno, ENOMEM);
    EXPECT_REFUSED(calloc(size, 1), errno, ENOMEM);
    EXPECT_REFUSED(calloc(size, 256), errno, ENOMEM);
    EXPECT_REFUSED(realloc(block, size), errno, ENOMEM);
    EXPECT_REFUSED(memalign(64, size), errno, ENOMEM);
    EXPECT_REFUSED(aligned_alloc(4, size), errno, ENOMEM);
    EXPECT_REFUSED(valloc(size), errno, ENOMEM);
    EXPECT_REFUSED(pvalloc(size), errno, ENOMEM);
    EXPECT_REFUSED(_malloc_r(&other, size), other._errno, ENOMEM);
    EXPECT_REFUSED(_calloc_r(&other, size, 256), other._errno, ENOMEM);
    EXPECT_REFUSED(_realloc_r(&other, block, size), other._errno, ENOMEM);
    EXPECT_REFUSED(_memalign_r(&other, 64, size), other._errno, ENOMEM);
    EXPECT_REFUSED(_valloc_r(&other, size), other._errno, ENOMEM);
    EXPECT_REFUSED(_pvalloc_r(&other, size), other._errno, ENOMEM);
    EXPECT_REFUSED(_memalign_r(&other, 24, 8), other._errno, EINVAL);
}

TEST(libc, refusals_set_errno) {
    void *block = alloc_filled(cairn_system_heap(), 40, 1);
    expect_enomem(block, too_much);
    expect_enomem(block, wrapping);
    EXPECT_REFUSED(memalign(24, 8), errno, EINVAL);
    EXPECT_REFUSED(aligned_alloc(0, 8), errno, EINVAL);
    EXPECT(pattern_holds(block, 40, 1));
    free(block);
}

TEST(libc, posix_memalign_returns_its_error_and_changes_nothing) {
    void *result = &result;
    errno = 0;
    EXPECT_EQ(posix_memalign(&result, 24, 8), EINVAL);
    EXPECT_EQ(posix_memalign(&result, 2, 8), EINVAL);
    EXPECT_EQ(posix_memalign(&result, 64, too_much), ENOMEM);
    EXPECT_EQ(result, &result);
    EXPECT_EQ(errno, 0);
}

TEST(libc, a_refusal_by_another_heap_leaves_errno_alone) {
    void *memory = malloc(KIB);
    EXPECT_REFUSED(cairn_heap_alloc(heap_in(memory, KIB), KIB), errno, 0);
    free(memory);
}

TEST(libc, mallinfo_is_true) {
    void *blocks[] = {malloc(100), malloc(100), malloc(100)};
    free(blocks[1]);
    struct mallinfo info = mallinfo();
    survey walked = survey_heap(cairn_system_heap());
    EXPECT_EQ(info.uordblks, walked.used);
    EXPECT_EQ(info.fordblks, walked.free);
    EXPECT_EQ(info.arena, walked.used + walked.free);
    EXPECT_EQ(info.ordblks, walked.gaps);
    EXPECT_EQ(info.usmblks, cairn_heap_stats(cairn_system_heap()).used_peak);
    struct mallinfo reentrant = _mallinfo_r(_REENT);
    EXPECT(memcmp(&info, &reentrant, sizeof info) == 0);
    free(blocks[0]);
    free(blocks[2]);
}

TEST(libc, there_are_no_options) {
    EXPECT_EQ(mallopt(M_TRIM_THRESHOLD, 0), 0);
    EXPECT_EQ(_mallopt_r(_REENT, M_TRIM_THRESHOLD, 0), 0);
}

static bool grant(void *context, void *address, size_t size) {
    (void)context, (void)address, (void)size;
    return true;
}

static void ignore(void *context, void *address, size_t size) {
    (void)grant(context, address, size);
}

TEST(libc, malloc_trim_says_whether_it_released_pages) {
    static const cairn_page_group group = {256, 256};
    static const cairn_pages pages = {__heap_start, &group, 1, grant, ignore, NULL, 0};
    EXPECT_EQ(malloc_trim(0), 0);
    EXPECT_EQ(cairn_pages_attach(cairn_system_heap(), __heap_start, &pages), CAIRN_OK);
    for (size_t reentrant = 0; reentrant <= 1; reentrant++) {
        EXPECT_EQ(reentrant ? _malloc_trim_r(_REENT, 0) : malloc_trim(0), 1);
        EXPECT_EQ(malloc_trim(0), 0);
        free_chain(cairn_system_heap(), exhaust(cairn_system_heap())); // commits every page again
    }
}

TEST(libc, misuse_names_the_programs_call) {
    void *volatile block = malloc(40);
    free(block);
    faults_catch();
    free(block); // NOLINT(clang-analyzer-unix.Malloc): the second free under test
    const void *caller = faults_expect(CAIRN_FAULT_NOT_LIVE, block).fault.caller;
    EXPECT_LE((uintptr_t)caller - (uintptr_t)libc_misuse_names_the_programs_call, 64);
}

static size_t capacity;

static void expect_clear_of(const stack *reserved, void *block) {
    EXPECT(
        !ranges_overlap(block, malloc_usable_size(block), reserved->start, stack_size(reserved)));
}

static void measure_capacity(void) {
    capacity = 0;
    void **everything = exhaust(cairn_system_heap());
    for (void **block = everything; block; block = *block) {
        expect_clear_of(&thread_stack, block);
        expect_clear_of(&handler_stack, block);
        capacity += malloc_usable_size(block);
    }
    free_chain(cairn_system_heap(), everything);
}

TEST(libc, capacity_is_the_same_from_either_stack_and_clear_of_both) {
    measure_capacity();
    size_t from_thread = capacity;
    platform_interrupt(measure_capacity);
    EXPECT(capacity != 0);
    EXPECT_EQ(capacity, from_thread);
}

// CTest looks at what this prints.
TEST(libc_output, stdio_allocates_from_the_system_heap_and_statistics_print) {
    size_t used = bytes_used();
    EXPECT(printf("printf %d\n", 42) > 0);
    EXPECT(bytes_used() > used);
    EXPECT(printf("expecting %u\n", (unsigned)bytes_used()) > 0 && fflush(stdout) == 0);
    malloc_stats();
    _malloc_stats_r(_REENT);
    mstats("by name");
    _mstats_r(_REENT, "by context");
}
