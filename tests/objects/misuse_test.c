// The mistakes that every build reports.
#include "fixture.h"

static node *subject, *link;

// Not inlined, and with work after the call, so that the fault's caller lies inside them.
#define MISTAKE __attribute__((noipa)) static void
#define MISTAKE_SIZE_MAX 96u

MISTAKE retain_subject(void) { EXPECT(!cairn_object_retain(subject)); }

MISTAKE release_subject(void) {
    cairn_object_release(subject);
    EXPECT(!platform_is_masked());
}

MISTAKE assign_subject(void) {
    CAIRN_OBJECT_ASSIGN(link, subject);
    EXPECT(!link);
}

static platform_routine *const mistakes[] = {retain_subject, release_subject, assign_subject};

static void expect_not_live(void) {
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        test_note("mistake", i);
        faults_catch();
        mistakes[i]();
        const caught_fault caught = faults_expect(CAIRN_FAULT_NOT_OBJECT, subject);
        EXPECT_LE((uintptr_t)caught.fault.caller - (uintptr_t)mistakes[i], MISTAKE_SIZE_MAX);
        EXPECT(!caught.masked);
    }
}

TEST(misuse, an_object_is_gone_after_its_last_release) {
    cairn_allocator *const heap = core_of(2 * KIB);
    subject = node_new(heap);
    cairn_object_release(subject);
    expect_not_live();
    EXPECT_EQ(nodes.destroyed, 1);
    expect_sound(cairn_allocator_heap(heap));
}

static void use_subject(node *dying) {
    if (dying == subject) expect_not_live();
}

TEST(misuse, a_destructor_cannot_keep_its_object) {
    subject = node_new(usual_spy(2 * KIB));
    nodes.on_destroy = use_subject;
    cairn_object_release(subject);
    EXPECT_EQ(nodes.destroyed, 1);
    EXPECT_EQ(usual.live, 0);
}

TEST(misuse, two_links_share_one_reference) {
    cairn_allocator *const heap = usual_spy(2 * KIB);
    node *const parent = node_new(heap), *const child = node_new(heap);
    parent->links[0] = parent->links[1] = child;
    faults_catch();
    cairn_object_release(parent);
    faults_expect(CAIRN_FAULT_NOT_OBJECT, child);
    EXPECT_EQ(nodes.destroyed, 2);
    EXPECT_EQ(usual.live, 0);
}

static void create_another(void) {
    EXPECT(!cairn_object_create(&usual.allocator, &node_type, NULL));
}

static void clear_link(void) { CAIRN_OBJECT_ASSIGN(subject, NULL); }
static void read_link(void) { EXPECT(!cairn_object_retain_link(&subject)); }

static void expect_turned_away(platform_routine *call, const void *pointer) {
    faults_catch();
    if (!platform_run_unprivileged(call)) {
        cairn_object_release(subject);
        test_skip("no unprivileged mode");
    }
    faults_expect(CAIRN_FAULT_UNPRIVILEGED, pointer);
    EXPECT_EQ(cairn_object_count(subject), 1);
    EXPECT_EQ(usual.live, 1);
}

TEST(misuse, unprivileged_code_is_turned_away) {
    subject = node_new(usual_spy(2 * KIB));
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) expect_turned_away(mistakes[i], subject);
    expect_turned_away(read_link, NULL);
    expect_turned_away(create_another, NULL);
    expect_turned_away(clear_link, NULL);
    cairn_object_release(subject);
}
