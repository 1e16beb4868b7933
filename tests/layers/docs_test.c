// The examples in docs/layers.md.
#include "ground.h"

#include "layer_pool.h"
#include "layer_stack.h"

static bool is_hello(char *text) { return strcmp(text, "hello") == 0; }

static bool asks_too_much(char *text) {
    (void)text;
    return cairn_arena_alloc(&scratch, 1600) != NULL;
}

TEST(docs, the_scratch_stack_is_limited_and_leaves_nothing) {
    scratch_init(ground_new());
    EXPECT(handle("hello, world", 5, is_hello));
    EXPECT(!handle("hello, world", 5, asks_too_much));
    ground_expect_empty();
}

TEST(docs, the_pool_holds_eight_packets) {
    packets_init();
    for (size_t i = 0; i <= 8; i++) EXPECT_EQ(cairn_pool_alloc(&packets) != NULL, i < 8);
}
