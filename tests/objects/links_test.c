// Links, and the structures that they make.
#include "fixture.h"
#include "random.h"

TEST(links, assignment_moves_a_reference) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    node *const first = node_new(heap), *const second = node_new(heap), *link = NULL;
    CAIRN_OBJECT_ASSIGN(link, NULL);
    EXPECT(!cairn_object_retain_link(&link));

    CAIRN_OBJECT_ASSIGN(link, first);
    EXPECT(link == first && cairn_object_count(first) == 2);
    CAIRN_OBJECT_ASSIGN(link, second);
    EXPECT(link == second && cairn_object_count(first) == 1 && cairn_object_count(second) == 2);
    EXPECT(cairn_object_retain_link(&link) == second && cairn_object_count(second) == 3);
    CAIRN_OBJECT_ASSIGN(link, NULL);
    EXPECT(!link && cairn_object_count(second) == 2);

    cairn_object_release(first);
    cairn_object_release(second);
    cairn_object_release(second);
    EXPECT_EQ(usual.live, 0);
}

TEST(links, self_assignment_keeps_the_only_reference) {
    node *link = node_new(usual_spy(2 * KIB));
    cairn_object_assign(&link, link);
    EXPECT_EQ(nodes.destroyed, 0);
    EXPECT_EQ(cairn_object_count(link), 1);
    cairn_object_release(link);
}

static node *head;

static void expect_unlinked(node *dying) { EXPECT(head != dying); }

TEST(links, the_old_target_may_own_the_new) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    nodes.on_destroy = expect_unlinked;
    head = node_new(heap);
    head->links[0] = node_new(heap);
    CAIRN_OBJECT_ASSIGN(head, head->links[0]);
    EXPECT_EQ(nodes.destroyed, 1);
    EXPECT_EQ(cairn_object_count(head), 1);
    CAIRN_OBJECT_ASSIGN(head, NULL);
    EXPECT_EQ(usual.live, 0);
}

TEST(links, a_cycle_stays_until_it_is_broken) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    node *const first = node_new(heap);
    first->links[0] = node_new(heap);
    CAIRN_OBJECT_ASSIGN(first->links[0]->links[0], first);
    cairn_object_release(first);
    EXPECT_EQ(usual.live, 2);
    CAIRN_OBJECT_ASSIGN(first->links[0], NULL); // frees the link itself
    EXPECT_EQ(usual.live, 0);
}

static const void *first_frame;

static void expect_same_frame(node *dying) {
    (void)dying;
    if (!first_frame) first_frame = __builtin_frame_address(0);
    EXPECT_EQ(__builtin_frame_address(0), first_frame);
}

// With leaves, the queue grows as long as the chain.
static void release_chain(size_t length, bool with_leaves) {
    const size_t count = with_leaves ? 2 * length : length;
    cairn_allocator *const heap = core_of(KIB + count * 24);
    node *chain = NULL;
    for (size_t i = 0; i < length; i++) {
        node *const fresh = node_new(heap);
        fresh->links[0] = with_leaves ? node_new(heap) : NULL;
        fresh->links[1] = chain;
        chain = fresh;
    }
    first_frame = NULL;
    nodes.on_destroy = expect_same_frame;
    cairn_object_release(chain);
    EXPECT_EQ(nodes.destroyed, count);
    EXPECT_EQ(survey_heap(cairn_allocator_heap(heap)).live_blocks, 0);
}

TEST(links, a_chain_takes_constant_stack) { release_chain(80, false); }
TEST(links, a_comb_takes_constant_stack) { release_chain(40, true); }
TEST(long_chain, takes_constant_stack) { release_chain(100000, false); }

enum { IDS = 24, ROOTS = 6, HEAPS = 3 };

// Links lead only to higher ids, so there are no cycles.
static node *alive[IDS], *roots[ROOTS];

static void forget(node *dying) {
    EXPECT_EQ(alive[dying->id], dying);
    alive[dying->id] = NULL;
}

static void count_link(uint32_t *counts, const node *target) {
    if (!target) return;
    EXPECT_EQ(alive[target->id], target);
    counts[target->id]++;
}

static void expect_true_counts(void) {
    uint32_t counts[IDS] = {0};
    for (size_t i = 0; i < ROOTS; i++) count_link(counts, roots[i]);
    for (size_t id = 0; id < IDS; id++) {
        if (!alive[id]) continue;
        EXPECT(counts[id] > 0);
        EXPECT_EQ(cairn_object_count(alive[id]), counts[id]);
        for (size_t i = 0; i < 2; i++) count_link(counts, alive[id]->links[i]);
    }
}

static void relink(rng *random, spy *heaps) {
    const size_t id = rng_below(random, IDS);
    node *const owner = id > 0 ? alive[rng_below(random, id)] : NULL;
    node **const link =
        owner ? &owner->links[rng_below(random, 2)] : &roots[rng_below(random, ROOTS)];
    node *fresh = NULL;
    if (!alive[id]) {
        alive[id] = fresh = node_new(&heaps[rng_below(random, HEAPS)].allocator);
        fresh->id = id;
    }
    CAIRN_OBJECT_ASSIGN(*link, rng_one_in(random, 8) ? NULL : alive[id]);
    cairn_object_release(fresh);
}

TEST(links, counts_equal_the_links_of_a_random_graph) {
    cairn_allocator *const core = core_of(3 * KIB);
    nodes.on_destroy = forget;
    spy heaps[HEAPS];
    for (size_t i = 0; i < HEAPS; i++) spy_init(&heaps[i], core);
    for (uint32_t seed = 1; seed <= 5 * platform_effort; seed++) {
        test_note("seed", seed);
        rng random = rng_seeded(seed);
        for (size_t step = 0; step < 1000; step++) {
            test_note("step", step);
            relink(&random, heaps);
            expect_true_counts();
        }
        for (size_t i = 0; i < ROOTS; i++) CAIRN_OBJECT_ASSIGN(roots[i], NULL);
        for (size_t i = 0; i < HEAPS; i++) EXPECT_EQ(heaps[i].live, 0);
    }
    EXPECT_LE(1000, nodes.destroyed);
}
