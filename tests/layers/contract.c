#include "contract.h"

#include "bytes.h"
#include "faults.h"
#include "platform.h"
#include "random.h"
#include "test.h"

enum { SLOTS = 8, RANDOM_ROUNDS = 30, STEPS_PER_ROUND = 60 };

// A block whose every usable byte holds the pattern for `tag`.
typedef struct held {
    void *block;
    size_t usable;
    unsigned tag;
} held;

static held hold(const contract *subject, void *block, size_t size, unsigned tag) {
    EXPECT(block && is_aligned(block, CAIRN_ALIGNMENT));
    const size_t usable = cairn_usable_size(subject->allocator, block);
    EXPECT_LE(size, usable);
    pattern_fill(block, usable, tag);
    return (held){block, usable, tag};
}

static held take(const contract *subject, size_t size, unsigned tag) {
    return hold(subject, cairn_alloc(subject->allocator, size), size, tag);
}

static void expect_intact(const contract *subject, const held *it) {
    EXPECT_EQ(cairn_usable_size(subject->allocator, it->block), it->usable);
    EXPECT(pattern_holds(it->block, it->usable, it->tag));
}

static void drop(const contract *subject, held *it) {
    expect_intact(subject, it);
    cairn_free(subject->allocator, it->block);
    *it = (held){0};
}

static bool try_resize(const contract *subject, held *it, size_t size) {
    void *const resized = cairn_resize(subject->allocator, it->block, size);
    if (size <= it->usable) EXPECT_EQ(resized, it->block);
    if (!resized) {
        expect_intact(subject, it);
        return false;
    }
    EXPECT(pattern_holds(resized, smaller_of(size, it->usable), it->tag));
    *it = hold(subject, resized, size, it->tag + 1);
    return true;
}

static void settle(const contract *subject) {
    if (subject->settle) subject->settle();
}

static void check_sizes(const contract *subject) {
    for (size_t size = 0; size <= subject->largest; size++) {
        test_note("size", size);
        held first = take(subject, size, 1), second = take(subject, size, 2);
        EXPECT(first.block != second.block);
        drop(subject, &first);
        drop(subject, &second);
        settle(subject);
    }
}

static void check_null_and_zero(const contract *subject) {
    cairn_allocator *const allocator = subject->allocator;
    cairn_free(allocator, NULL);
    EXPECT_EQ(cairn_usable_size(allocator, NULL), 0);
    held empty[] = {hold(subject, cairn_resize(allocator, NULL, 0), 0, 1),
                    hold(subject, cairn_alloc_zeroed(allocator, 0, SIZE_MAX), 0, 2),
                    hold(subject, cairn_alloc_zeroed(allocator, SIZE_MAX, 0), 0, 3),
                    hold(subject, cairn_alloc_aligned(allocator, 8, 0), 0, 4)};
    for (size_t i = 0; i < COUNT_OF(empty); i++) drop(subject, &empty[i]);
    const held it = hold(subject, cairn_resize(allocator, NULL, 16), 16, 5);
    EXPECT(!cairn_resize(allocator, it.block, 0));
}

static void check_overflow(const contract *subject) {
    cairn_allocator *const allocator = subject->allocator;
    held it = take(subject, 16, 1);
    for (size_t below = 0; below <= 320; below++) {
        test_note("below", below);
        EXPECT(!cairn_alloc(allocator, SIZE_MAX - below));
        EXPECT(!cairn_alloc(allocator, SIZE_MAX / 2 + 160 - below));
        EXPECT(!cairn_alloc_aligned(allocator, 64, SIZE_MAX - below));
        EXPECT(!cairn_alloc_aligned(allocator, SIZE_MAX / 2 + 1, SIZE_MAX / 2 + 1 - below));
        EXPECT(!cairn_alloc_zeroed(allocator, 1, SIZE_MAX - below));
        EXPECT(!try_resize(subject, &it, SIZE_MAX - below));
    }
    EXPECT(!cairn_alloc_zeroed(allocator, 0x10000, 0x10000));
    EXPECT(!cairn_alloc_zeroed(allocator, 0x80000001, 2));
    drop(subject, &it);
}

static void check_alignments(const contract *subject) {
    for (size_t alignment = 0; alignment <= subject->alignment; alignment++) {
        test_note("alignment", alignment);
        held before = take(subject, 1, 1);
        void *const block = cairn_alloc_aligned(subject->allocator, alignment, 16);
        EXPECT_EQ(block != NULL, __builtin_popcount(alignment) == 1);
        if (block) {
            EXPECT_EQ((uintptr_t)block & (alignment - 1), 0);
            held it = hold(subject, block, 16, 2);
            EXPECT(try_resize(subject, &it, subject->largest));
            drop(subject, &it);
        }
        drop(subject, &before);
        settle(subject);
    }
}

static void check_resizing(const contract *subject) {
    held it = take(subject, 1, 1);
    for (size_t size = 2; size <= subject->largest; size *= 2) {
        held pin = take(subject, 1, 100);
        EXPECT(try_resize(subject, &it, size));
        drop(subject, &pin);
    }
    for (size_t size = it.usable; size != 0; size /= 2) EXPECT(try_resize(subject, &it, size));
    drop(subject, &it);
}

static void check_exhaustion(const contract *subject) {
    held it = take(subject, 16, 1);
    void *chain = NULL;
    for (void **link; (link = cairn_alloc(subject->allocator, 16)) != NULL; chain = link)
        *link = chain;
    EXPECT(chain);
    EXPECT(!cairn_alloc_zeroed(subject->allocator, 1, subject->largest));
    EXPECT(!cairn_alloc_aligned(subject->allocator, subject->alignment, subject->largest));
    EXPECT(!try_resize(subject, &it, it.usable + KIB));
    EXPECT(try_resize(subject, &it, 1));
    while (chain) {
        void *const spent = chain;
        chain = *(void **)spent;
        cairn_free(subject->allocator, spent);
    }
    drop(subject, &it);
}

typedef struct census {
    const held *slots;
    unsigned seen; // a bit for each slot
} census;

static bool tick_off(void *context, const cairn_block_info *info) {
    census *const found = context;
    for (unsigned i = 0; i < SLOTS && info->state == CAIRN_BLOCK_USED; i++) {
        if (found->slots[i].block != info->address) continue;
        EXPECT_EQ(info->size, found->slots[i].usable);
        EXPECT(!(found->seen & 1u << i));
        found->seen |= 1u << i;
        return true;
    }
    EXPECT(info->state != CAIRN_BLOCK_USED);
    return true;
}

static bool stop_at_once(void *visits, const cairn_block_info *info) {
    (void)info;
    ++*(size_t *)visits;
    return false;
}

static void expect_true_walk(const contract *subject, const held *slots) {
    const cairn_status expected = subject->walks ? CAIRN_OK : CAIRN_ERROR_UNSUPPORTED;
    census found = {slots, 0};
    EXPECT_EQ(cairn_walk(subject->allocator, tick_off, &found), expected);
    for (unsigned i = 0; i < SLOTS && subject->walks; i++)
        EXPECT_EQ(found.seen >> i & 1, slots[i].block != NULL);

    size_t visits = 0;
    EXPECT_EQ(cairn_walk(subject->allocator, stop_at_once, &visits), expected);
    EXPECT_LE(visits, 1);
}

static void *alloc_somehow(const contract *subject, rng *random, size_t size) {
    if (rng_one_in(random, 2)) return cairn_alloc(subject->allocator, size);
    if (rng_one_in(random, 2)) {
        void *const block = cairn_alloc_zeroed(subject->allocator, size, 1);
        EXPECT(!block || bytes_all_equal(block, size, 0));
        return block;
    }
    const size_t alignment = smaller_of(1u << rng_below(random, 9), subject->alignment);
    void *const block = cairn_alloc_aligned(subject->allocator, alignment, size);
    EXPECT(is_aligned(block, alignment));
    return block;
}

// False if the request was refused.
static bool take_random_step(const contract *subject, rng *random, held *it) {
    const size_t size = 1 + rng_below(random, subject->largest);
    if (!it->block) {
        void *const block = alloc_somehow(subject, random, size);
        if (block) *it = hold(subject, block, size, rng_below(random, 1000));
        return block != NULL;
    }
    if (rng_one_in(random, 2)) return try_resize(subject, it, size);
    drop(subject, it);
    return true;
}

static void check_at_random(const contract *subject) {
    for (uint32_t seed = 0; seed < RANDOM_ROUNDS * platform_effort; seed++) {
        test_note("seed", seed);
        rng random = rng_seeded(seed);
        held slots[SLOTS] = {0};
        size_t refusals = 0;
        for (size_t step = 0; step < STEPS_PER_ROUND; step++) {
            test_note("step", step);
            refusals += !take_random_step(subject, &random, &slots[rng_below(&random, SLOTS)]);
            expect_true_walk(subject, slots);
        }
        EXPECT_LE(refusals, STEPS_PER_ROUND * 2 / 3);
        for (size_t i = 0; i < SLOTS; i++) drop(subject, &slots[i]);
        settle(subject);
    }
}

void contract_check(const contract *subject) {
    static void (*const checks[])(const contract *) = {
        check_sizes,    check_null_and_zero, check_overflow, check_alignments,
        check_resizing, check_exhaustion,    check_at_random};
    for (size_t i = 0; i < COUNT_OF(checks); i++) {
        test_note("check", i);
        checks[i](subject);
        settle(subject);
    }
}

static struct {
    const contract *subject;
    held kept;
    volatile bool came;
} intruder;

// Leaves the allocator other than it found it.
static void intrude(void) {
    held fresh = take(intruder.subject, 16, 200);
    drop(intruder.subject, &intruder.kept);
    intruder.kept = fresh;
    intruder.came = true;
}

// False if the calls were over before the interrupt came.
static bool survives_interrupt_after(const contract *subject, uint32_t steps) {
    intruder.subject = subject;
    intruder.kept = take(subject, 16, 100);
    intruder.came = false;
    platform_interrupt_after(steps, intrude);
    void *const first = cairn_alloc_zeroed(subject->allocator, 1, 8);
    void *const second = cairn_alloc(subject->allocator, 16);
    void *const grown = cairn_resize(subject->allocator, first, subject->largest);
    cairn_free(subject->allocator, second);
    platform_interrupt_cancel();

    EXPECT(first && second && grown && bytes_all_equal(grown, 8, 0));
    held mine = hold(subject, grown, subject->largest, 1), next = take(subject, 16, 2);
    drop(subject, &intruder.kept);
    drop(subject, &mine);
    drop(subject, &next);
    settle(subject);
    return intruder.came;
}

void contract_check_interrupts(const contract *subject) {
    uint32_t steps = 0;
    do test_note("steps", steps);
    while (survives_interrupt_after(subject, steps++));
    EXPECT(steps > 4);
}

static void expect_rejected(cairn_allocator *allocator, void *block, cairn_fault_kind kind) {
    faults_catch();
    cairn_free(allocator, block);
    faults_expect(kind, block);
    faults_catch();
    EXPECT_EQ(cairn_usable_size(allocator, block), 0);
    faults_expect(kind, block);
    for (size_t size = 0; size <= 16; size += 16) {
        faults_catch();
        EXPECT(!cairn_resize(allocator, block, size));
        faults_expect(kind, block);
    }
}

void contract_check_misuse(const contract *subject) {
    static uint64_t outside[4];
    held before = take(subject, 16, 1), it = take(subject, 16, 2), after = take(subject, 16, 3);
    void *const freed = it.block;
    drop(subject, &it);
    expect_rejected(subject->allocator, freed, CAIRN_FAULT_NOT_LIVE);
    expect_rejected(subject->allocator, &outside[2], CAIRN_FAULT_FOREIGN);
    for (size_t offset = 1; offset < CAIRN_ALIGNMENT; offset++)
        expect_rejected(subject->allocator, (char *)before.block + offset, CAIRN_FAULT_MISALIGNED);
    EXPECT(bytes_all_equal(outside, sizeof outside, 0));
    drop(subject, &before);
    drop(subject, &after);
    settle(subject);
}
