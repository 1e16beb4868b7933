// An interrupt that uses the same objects, at every step of every kind of call.
#include "fixture.h"

// Each side has a heap and a reference of its own, and they share a link. At the start, all three
// references are to one object, which owns another.
typedef struct side {
    spy heap;
    node *held, *extra;
} side;

typedef void move(side *self);

static side in_thread, in_handler;
static node *shared;
static move *handler_move;
static volatile bool interrupted;

static void retain(side *self) { self->extra = cairn_object_retain(self->held); }
static void read_link(side *self) { self->extra = cairn_object_retain_link(&shared); }
static void create(side *self) { self->extra = node_new(&self->heap.allocator); }

static void release(side *self) {
    cairn_object_release(self->held);
    self->held = NULL;
}

static void let_go(side *self) {
    release(self);
    CAIRN_OBJECT_ASSIGN(shared, NULL);
}

static void let_go_and_read(side *self) {
    release(self);
    read_link(self);
}

static void replace(side *self) {
    create(self);
    CAIRN_OBJECT_ASSIGN(shared, self->extra);
}

static move *const moves[] = {retain, release, let_go, let_go_and_read, replace};

static void interrupt(void) {
    handler_move(&in_handler);
    interrupted = true;
}

static void set_stage(cairn_allocator *core) {
    spy_init(&in_thread.heap, core);
    spy_init(&in_handler.heap, core);
    shared = node_new(spy_init(&usual, core));
    shared->links[0] = node_new(&usual.allocator);
    in_thread.held = cairn_object_retain(shared);
    in_handler.held = cairn_object_retain(shared);
    in_thread.extra = in_handler.extra = NULL;
    interrupted = false;
}

// A lost retain shows as a fault or a wrong count, and a lost release as a block left over.
static void clear_stage(void) {
    node *const left[] = {shared, in_thread.held, in_thread.extra, in_handler.held,
                          in_handler.extra};
    for (size_t i = 0; i < COUNT_OF(left); i++) {
        uint32_t references = 0;
        for (size_t j = i; j < COUNT_OF(left); j++) references += left[j] && left[j] == left[i];
        EXPECT_EQ(cairn_object_count(left[i]), references);
        cairn_object_release(left[i]);
    }
    EXPECT(!usual.live && !in_thread.heap.live && !in_handler.heap.live);
}

// Returns how many steps were interrupted.
static uint32_t sweep(cairn_allocator *core, move *thread_move) {
    for (uint32_t delay = 0;; delay++) {
        test_note("step", delay);
        set_stage(core);
        platform_interrupt_after(delay, interrupt);
        thread_move(&in_thread);
        platform_interrupt_cancel();
        clear_stage();
        if (!interrupted) return delay;
    }
}

TEST(interrupts, at_every_step) {
    cairn_allocator *const core = core_of(2 * KIB);
    size_t total = 0;
    for (size_t pair = 0; pair < COUNT_OF(moves) * COUNT_OF(moves); pair++) {
        test_note("pair of moves", pair);
        handler_move = moves[pair % COUNT_OF(moves)];
        const uint32_t steps = sweep(core, moves[pair / COUNT_OF(moves)]);
        EXPECT_LE(2, steps);
        total += steps;
    }
    test_report("steps interrupted", total);
}

TEST(interrupts, a_critical_section_stays_one) {
    cairn_allocator *const core = core_of(2 * KIB);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        set_stage(core);
        platform_set_masked(true);
        moves[i](&in_thread);
        clear_stage();
        EXPECT(platform_is_masked());
        platform_set_masked(false);
    }
}

static void release_in_handler(void) {
    cairn_object_release(in_handler.held);
    EXPECT_EQ(in_handler.heap.live, 0);
}

// Ids say where a node must be destroyed: 1 in the handler.
static void interrupt_destructor(node *dying) {
    EXPECT_EQ(platform_in_handler(), dying->id);
    if (dying == in_thread.held) platform_interrupt(release_in_handler);
}

static void hold_pair(side *self, cairn_allocator *core, size_t id) {
    self->held = node_new(spy_init(&self->heap, core));
    self->held->links[0] = node_new(&self->heap.allocator);
    self->held->id = self->held->links[0]->id = id;
}

TEST(interrupts, each_context_destroys_what_it_released) {
    cairn_allocator *const core = core_of(2 * KIB);
    hold_pair(&in_thread, core, 0);
    hold_pair(&in_handler, core, 1);
    nodes.on_destroy = interrupt_destructor;
    cairn_object_release(in_thread.held);
    EXPECT_EQ(nodes.destroyed, 4);
}
