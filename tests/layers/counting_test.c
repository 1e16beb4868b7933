#include "ground.h"
#include "spy.h"

#include <cairn/counting.h>

static cairn_counting counting;

static cairn_allocator *new_counting(void) { return cairn_counting_init(&counting, ground_new()); }
static cairn_counts counts(void) { return cairn_counting_read(&counting); }

static bool is_tally(cairn_tally actual, uint64_t count, uint64_t bytes) {
    return actual.count == count && actual.bytes == bytes;
}

static void expect_nothing_live(void) {
    EXPECT(is_tally(counts().live, 0, 0));
    ground_expect_empty();
}

TEST(counting, keeps_the_contract) {
    const contract subject = {new_counting(), 200, 256, true, expect_nothing_live};
    contract_check(&subject);
    contract_check_misuse(&subject);
    contract_check_interrupts(&subject);
    // Nothing is left promised.
    cairn_counting_set_quota(&counting, 100);
    EXPECT(!cairn_alloc(subject.allocator, 101) && cairn_alloc(subject.allocator, 100));
}

TEST(counting, follows_each_kind_of_call) {
    cairn_allocator *const allocator = new_counting();
    EXPECT(counts().mean == 0 && counts().deviation == 0 && counts().lowest == 0);
    char *const first = cairn_alloc(allocator, 10);
    char *const second = cairn_alloc_zeroed(allocator, 3, 10);
    EXPECT(is_tally(counts().live, 2, 12 + 36));
    EXPECT_EQ(cairn_resize(allocator, second, 500), second);
    EXPECT_EQ(cairn_resize(allocator, second, 20), second);
    EXPECT(!cairn_resize(allocator, first, MIB));
    EXPECT(!cairn_alloc_aligned(allocator, 3, 7));
    EXPECT(!cairn_alloc_zeroed(allocator, MIB, MIB));
    cairn_free(allocator, first);

    const cairn_counts seen = counts();
    EXPECT(is_tally(seen.live, 1, 20));
    EXPECT(is_tally(seen.total, 3, 540));
    EXPECT(is_tally(seen.failed, 3, (uint64_t)SIZE_MAX + (MIB + 7)));
    EXPECT_EQ(seen.live_peak, 12 + 500);
    EXPECT_EQ(seen.mean, 180);
    EXPECT_EQ(seen.deviation, 226);
    EXPECT_EQ(seen.lowest, first);
    EXPECT_EQ(seen.highest, second + 499);
}

static void *pretend_alloc(cairn_allocator *self, size_t size) {
    (void)size;
    return self;
}

static size_t pretend_size(cairn_allocator *self, const void *block) { return self == block; }

// The parent only pretends, so that sizes can be large enough for their squares to pass 64 bits.
static void check_spread(uint32_t seed) {
    static const cairn_allocator_calls calls = {.alloc = pretend_alloc,
                                                .usable_size = pretend_size};
    static cairn_allocator pretender = {&calls, NULL, "pretender"};
    cairn_counting_init(&counting, &pretender);
    rng random = rng_seeded(seed);
    const size_t count = 1 + rng_below(&random, 40), spread = 2u << rng_below(&random, 24);
    const size_t least = (SIZE_MAX - spread) >> rng_below(&random, 32);
    uint64_t sum = 0, squares = 0; // of the excess over `least`, which has the same deviation
    for (size_t i = 0; i < count; i++) {
        const size_t excess = rng_below(&random, spread);
        EXPECT(cairn_alloc(&counting.allocator, least + excess));
        sum += excess;
        squares += (uint64_t)excess * excess;
    }
    EXPECT_EQ(counts().mean, least + sum / count);
    const uint64_t exact = count * squares - sum * sum; // (count * deviation)^2
    const uint64_t scaled = (uint64_t)count * counts().deviation;
    EXPECT(exact < (scaled + count) * (scaled + count));
    EXPECT(scaled == 0 || exact >= (scaled - count) * (scaled - count));
}

TEST(counting, the_mean_and_deviation_are_right_at_any_scale) {
    for (uint32_t seed = 0; seed < 500 * platform_effort; seed++) {
        test_note("seed", seed);
        check_spread(seed);
    }
}

TEST(counting, a_quota_bounds_growth_but_not_release) {
    cairn_allocator *const allocator = new_counting();
    cairn_counting_set_quota(&counting, 120);
    void *const first = cairn_alloc(allocator, 60), *second = cairn_alloc(allocator, 20);
    EXPECT(!cairn_alloc(allocator, 41) && !cairn_alloc(allocator, SIZE_MAX - 79));
    EXPECT(!cairn_resize(allocator, second, 61));
    second = cairn_resize(allocator, second, 60);
    EXPECT(second);
    cairn_counting_set_quota(&counting, 40);
    EXPECT_EQ(cairn_resize(allocator, first, 20), first);
    EXPECT(!cairn_alloc(allocator, 0));
    cairn_free(allocator, second);
    EXPECT(cairn_alloc(allocator, 20));
    EXPECT_EQ(counts().failed.count, 4);
}

static spy below;

// A parent with exact sizes would report such a block as it reports misuse.
TEST(counting, never_asks_for_an_empty_block) {
    cairn_counting_init(&counting, spy_init(&below, ground_new()));
    contract_check(&(contract){&counting.allocator, 16, 8, true, expect_nothing_live});
    EXPECT(!below.asked_for_nothing);
}

static void compete(void) {
    below.on_call = NULL;
    EXPECT(!cairn_alloc(&counting.allocator, 60));
}

TEST(counting, a_request_in_progress_holds_its_part_of_the_quota) {
    cairn_counting_init(&counting, spy_init(&below, ground_new()));
    cairn_counting_set_quota(&counting, 100);
    below.on_call = compete;
    EXPECT(cairn_alloc(&counting.allocator, 60));
    EXPECT_EQ(counts().failed.count, 1);
}

TEST(counting, fails_the_nth_request_alone) {
    cairn_allocator *const allocator = new_counting();
    for (size_t n = 0; n <= 4; n++) {
        void *const block = cairn_alloc(allocator, 40);
        cairn_counting_fail_nth(&counting, 1);
        cairn_counting_fail_nth(&counting, n);
        EXPECT_EQ(cairn_resize(allocator, block, 8), block);
        EXPECT_EQ(!cairn_alloc(allocator, 8), n == 1);
        EXPECT_EQ(!cairn_alloc_zeroed(allocator, 1, 8), n == 2);
        EXPECT_EQ(!cairn_alloc_aligned(allocator, 16, 8), n == 3);
        EXPECT_EQ(!cairn_resize(allocator, block, 80), n == 4);
        EXPECT_EQ(counts().failed.count, n);
    }
}

TEST(counting, one_for_each_task_adds_up_in_their_parent) {
    cairn_allocator *const shared = new_counting();
    cairn_counting tasks[2];
    for (size_t i = 0; i < 2; i++)
        EXPECT(cairn_alloc(cairn_counting_init(&tasks[i], shared), 20 + 40 * i));
    EXPECT(is_tally(cairn_counting_read(&tasks[0]).live, 1, 20));
    EXPECT(is_tally(cairn_counting_read(&tasks[1]).live, 1, 60));
    EXPECT(is_tally(counts().live, 2, 80));
}
