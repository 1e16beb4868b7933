#include "ground.h"
#include "spy.h"

#include <cairn/arena.h>
#include <cairn/wipe.h>

static cairn_wipe wipe;
static spy below;
static size_t released;

static void expect_cleared(const void *start, size_t size) {
    EXPECT(bytes_all_equal(start, size, 0));
    released += size;
}

static cairn_allocator *watched_wipe(void) {
    spy_init(&below, ground_new());
    below.on_release = expect_cleared;
    released = 0;
    return cairn_wipe_init(&wipe, &below.allocator);
}

TEST(wipe, keeps_the_contract_and_gives_back_only_zeros) {
    const contract subject = {watched_wipe(), 200, 256, true, ground_expect_empty};
    contract_check(&subject);
    contract_check_misuse(&subject);
    contract_check_interrupts(&subject);
    EXPECT(released != 0 && !below.asked_for_nothing);
}

TEST(wipe, shrinking_gives_the_tail_back) {
    cairn_allocator *const allocator = watched_wipe();
    char *const block = memset(cairn_alloc(allocator, 500), 0x5a, 500);
    const size_t before = ground_used();
    EXPECT_EQ(cairn_resize(allocator, block, 13), block);
    EXPECT_EQ(released, 487);
    EXPECT(bytes_all_equal(block, 13, 0x5a) && ground_used() < before);
}

TEST(wipe, below_an_arena_it_clears_a_released_frame) {
    cairn_arena arena;
    cairn_arena_init(&arena, watched_wipe(), 128);
    cairn_arena_frame frame = cairn_arena_mark(&arena);
    memset(cairn_arena_alloc(&arena, 100), 0x5a, 100);
    cairn_arena_release(&arena, &frame);
    EXPECT_LE(128, released);
}
