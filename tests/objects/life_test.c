// Creating an object, asking about it, and destroying it.
#include "fixture.h"

TEST(life, takes_its_size_and_eight_bytes) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    for (size_t size = 0; size <= 40; size++) {
        test_note("size", size);
        const cairn_type type = {.name = "bytes", .size = size};
        void *const object = cairn_object_create(heap, &type, NULL);
        EXPECT(object && is_aligned(object, CAIRN_ALIGNMENT));
        EXPECT_EQ(usual.last_size, size + 8);
        EXPECT(bytes_all_equal(object, size, 0));
        memset(object, 0xff, size);
        EXPECT_EQ(cairn_object_type(object), &type);
        EXPECT_EQ(cairn_object_count(object), 1);
        cairn_object_release(object);
        EXPECT_EQ(usual.live, 0);
    }
}

TEST(life, lasts_until_the_last_release) {
    node *const object = node_new(usual_spy(2 * KIB));
    for (uint32_t count = 2; count <= 5; count++) {
        EXPECT_EQ(cairn_object_retain(object), object);
        EXPECT_EQ(cairn_object_count(object), count);
    }
    for (uint32_t count = 4; count >= 1; count--) {
        cairn_object_release(object);
        EXPECT_EQ(cairn_object_count(object), count);
    }
    EXPECT_EQ(nodes.destroyed, 0);
    cairn_object_release(object);
    EXPECT_EQ(nodes.destroyed, 1);
    EXPECT_EQ(usual.live, 0);
}

TEST(life, null_is_no_object) {
    faults_forbid();
    cairn_object_release(NULL);
    EXPECT(!cairn_object_retain(NULL));
    EXPECT(!cairn_object_type(NULL));
    EXPECT(!cairn_object_cast(NULL, &node_type));
    EXPECT_EQ(cairn_object_count(NULL), 0);
}

TEST(life, casts_go_by_the_address_of_the_type) {
    node *const object = node_new(usual_spy(2 * KIB));
    const cairn_type twin = node_type;
    EXPECT_EQ(cairn_object_cast(object, &node_type), object);
    EXPECT(!cairn_object_cast(object, &twin));
    EXPECT(!cairn_object_cast(object, NULL));
    EXPECT_EQ(cairn_object_count(object), 1);
    cairn_object_release(object);
}

// Takes the argument as its first link, and fails if that has an id.
static bool adopt(void *object, void *argument) {
    node *const self = object, *const child = argument;
    EXPECT(!platform_is_masked());
    EXPECT_EQ(cairn_object_count(self), 1);
    CAIRN_OBJECT_ASSIGN(self->links[0], child);
    return child->id == 0;
}

TEST(life, a_failed_constructor_is_undone) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    cairn_type parent_type = node_type;
    parent_type.construct = adopt;
    node *const child = node_new(heap);

    node *const parent = cairn_object_create(heap, &parent_type, child);
    EXPECT(parent && parent->links[0] == child);
    child->id = 1;
    EXPECT(!cairn_object_create(heap, &parent_type, child));
    EXPECT_EQ(cairn_object_count(child), 2);
    EXPECT_EQ(usual.live, 2);

    cairn_object_release(child);
    cairn_object_release(parent);
    EXPECT_EQ(usual.live, 0);
}

static bool never_construct(void *object, void *argument) {
    (void)object, (void)argument;
    test_fail("constructed without memory");
}

TEST(life, sizes_do_not_wrap) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    for (size_t below = 0; below <= 64; below++) {
        const cairn_type huge = {"huge", SIZE_MAX - below, never_construct, NULL};
        EXPECT(!cairn_object_create(heap, &huge, NULL));
    }
    EXPECT_EQ(usual.live, 0);
}

// Also makes and destroys another object, while a sibling waits in the queue.
static void look_at_self(node *dying) {
    EXPECT(!platform_is_masked());
    EXPECT_EQ(cairn_object_type(dying), &node_type);
    EXPECT_EQ(cairn_object_cast(dying, &node_type), dying);
    EXPECT_EQ(cairn_object_count(dying), 0);
    if (dying->id == 0) return;
    const size_t before = usual.live;
    cairn_object_release(node_new(&usual.allocator));
    EXPECT_EQ(usual.live, before);
}

TEST(life, a_destructor_may_use_objects) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    nodes.on_destroy = look_at_self;
    node *const parent = node_new(heap);
    for (size_t i = 0; i < 2; i++) (parent->links[i] = node_new(heap))->id = 1;
    cairn_object_release(parent);
    EXPECT_EQ(nodes.destroyed, 5);
    EXPECT_EQ(usual.live, 0);
}

TEST(life, counts_saturate) {
    static spy keeper; // of an object that never goes
    node *const object = node_new(spy_init(&keeper, core_of(2 * KIB)));
    for (uint32_t count = 2; count < CAIRN_OBJECT_COUNT_MAX; count++) cairn_object_retain(object);
    cairn_object_release(object);
    EXPECT_EQ(cairn_object_count(object), CAIRN_OBJECT_COUNT_MAX - 2);

    for (int i = 0; i < 5; i++) EXPECT_EQ(cairn_object_retain(object), object);
    EXPECT_EQ(cairn_object_count(object), CAIRN_OBJECT_COUNT_MAX);
    for (int i = 0; i < 10; i++) cairn_object_release(object);
    EXPECT_EQ(cairn_object_count(object), CAIRN_OBJECT_COUNT_MAX);
    EXPECT_EQ(cairn_object_type(object), &node_type);
    EXPECT_EQ(nodes.destroyed, 0);
}
