// What CAIRN_DEBUG adds.
#include "fixture.h"

#include <cairn/debug_malloc.h>
#include <cairn/system.h>
#include <cairn/wipe.h>

static cairn_debug debugger;

static struct {
    size_t count;
    cairn_debug_report reports[3];
} heard;

static void listen(void *context, const cairn_debug_report *report) {
    (void)context;
    EXPECT(heard.count < COUNT_OF(heard.reports));
    heard.reports[heard.count++] = *report;
}

static void start_listening(void) {
    heard.count = 0;
    cairn_debug_set_reporter(listen, NULL);
}

static cairn_allocator *debug_heap(void) {
    static void *index[8], *quarantine[2];
    static cairn_debug_tally tallies[CAIRN_DEBUG_TALLIES_MIN];
    const cairn_debug_tables tables = {index,   COUNT_OF(index),   quarantine, COUNT_OF(quarantine),
                                       tallies, COUNT_OF(tallies), 0};
    start_listening();
    return cairn_debug_init(&debugger, core_of(2 * KIB), &tables);
}

static void expect_clean_end(void) {
    EXPECT_EQ(cairn_debug_destroy(&debugger), 0);
    EXPECT_EQ(heard.count, 0);
}

#define EXPECT_REPORTED(call, impostor)                                                            \
    (faults_catch(), (call), (void)faults_expect(CAIRN_FAULT_NOT_OBJECT, impostor))

static void expect_no_object(void *impostor, node *real) {
    void *link = cairn_object_retain(real);
    EXPECT_REPORTED(cairn_object_assign(&link, impostor), impostor);
    EXPECT(link == real && cairn_object_count(real) == 2);
    cairn_object_release(real);

    link = impostor;
    EXPECT_REPORTED(cairn_object_assign(&link, NULL), impostor);
    EXPECT_REPORTED(cairn_object_release(impostor), impostor);
    EXPECT_REPORTED(EXPECT(!cairn_object_retain(impostor)), impostor);
    EXPECT_REPORTED(EXPECT(!cairn_object_type(impostor)), impostor);
    EXPECT_REPORTED(EXPECT(!cairn_object_count(impostor)), impostor);
    EXPECT_REPORTED(EXPECT(!cairn_object_cast(impostor, &node_type)), impostor);

    node *const owner = node_new(&debugger.allocator);
    owner->links[0] = impostor;
    EXPECT_REPORTED(cairn_object_release(owner), impostor);
}

// The best forgery: a real object's bytes, header and all.
static void *copy_into(void *room, const node *real) {
    memcpy(room, (const char *)real - CAIRN_OBJECT_HEADER, CAIRN_OBJECT_HEADER + sizeof *real);
    return (char *)room + CAIRN_OBJECT_HEADER;
}

TEST(checks, catch_a_local_variable) {
    node *const real = node_new(debug_heap());
    uint64_t local[3];
    expect_no_object(copy_into(local, real), real);
    expect_no_object((char *)real + 1, real);
    expect_no_object((void *)0xf0000000u, real); // never read
    cairn_object_release(real);
    expect_clean_end();
}

TEST(checks, catch_a_plain_block) {
    node *const real = node_new(debug_heap());
    void *const block = cairn_alloc(&debugger.allocator, 24);
    expect_no_object(block, real);
    expect_no_object(copy_into(block, real), real);
    cairn_debug_set_owner(block, node_type.name);
    expect_no_object(copy_into(block, real), real);
    cairn_free(&debugger.allocator, block);
    cairn_object_release(real);
    expect_clean_end();
}

static void expect_dead_object_caught(cairn_allocator *heap) {
    node *const real = node_new(heap), *const gone = node_new(heap);
    cairn_object_release(gone);
    expect_no_object(gone, real);
    cairn_object_release(real);
    expect_clean_end();
}

TEST(checks, catch_a_dead_object) { expect_dead_object_caught(debug_heap()); }

TEST(checks, catch_a_dead_object_on_another_heap) {
    debug_heap();
    expect_dead_object_caught(usual_spy(2 * KIB));
}

// A copy passes if its address happens to give the same seal, as one in 512 does.
TEST(checks, catch_copies_of_an_object_on_another_heap) {
    enum { COPIES = 64 };
    node *const real = node_new(usual_spy(2 * KIB));
    uint64_t *const room = arena_take((COPIES + 2) * sizeof *room);
    size_t caught = 0;
    for (size_t i = 0; i < COPIES; i++) {
        faults_catch();
        caught += !cairn_object_type(copy_into(&room[i], real));
    }
    faults_forbid();
    EXPECT_LE(COPIES - 2, caught);
    cairn_object_release(real);
}

static const cairn_type kinds[] = {{.name = "sensor", .size = 4}, {.name = "packet", .size = 20}};

__attribute__((noipa)) static void *create_here(cairn_allocator *heap, const cairn_type *type) {
    void *const object = cairn_object_create(heap, type, NULL);
    EXPECT(object);
    return object;
}

static void expect_types_named(cairn_allocator *heap, cairn_debug *watcher) {
    void *const left[] = {create_here(heap, &kinds[0]), create_here(heap, &kinds[1])};
    cairn_object_release(node_new(heap));
    EXPECT_EQ(cairn_debug_report_leaks(watcher), 2);
    for (size_t i = 0; i < 2; i++) {
        const cairn_debug_block *const leak = &heard.reports[i].block;
        const size_t kind = (char *)leak->address + CAIRN_OBJECT_HEADER == left[1];
        EXPECT_EQ(leak->owner, kinds[kind].name);
        EXPECT_LE((uintptr_t)leak->allocated.where - (uintptr_t)create_here, 64);
        cairn_object_release(left[kind]);
    }
    start_listening();
    EXPECT_EQ(cairn_debug_report_leaks(watcher), 0);
}

TEST(checks, leaks_name_their_types) {
    expect_types_named(debug_heap(), &debugger);
    expect_clean_end();
}

TEST(checks, leaks_name_their_types_through_a_layer) {
    cairn_wipe wipe;
    void *const left = create_here(cairn_wipe_init(&wipe, debug_heap()), &kinds[1]);
    EXPECT_EQ(cairn_debug_report_leaks(&debugger), 1);
    EXPECT_EQ(heard.reports[0].block.owner, kinds[1].name);
    start_listening();
    cairn_object_release(left);
    expect_clean_end();
}

// A suite of its own, as the system heap keeps its memory.
TEST(checked_system, leaks_name_their_types) {
    EXPECT_EQ(cairn_system_init(arena_take(2 * KIB), 2 * KIB), CAIRN_OK);
    start_listening();
    expect_types_named(cairn_system_allocator(), cairn_debug_system());
}
