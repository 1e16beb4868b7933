// An interrupt that uses the heap, at every step of every kind of call.
#include "support.h"

enum { SUBJECT = 3, ROW_LENGTH = 7, EMPTY = ROW_LENGTH, FOR_INTERRUPT, SLOT_COUNT = 10 };
enum { TOO_MUCH = 255, PAGE = 64 };

// A row of seven blocks, some of them freed, and one request.
typedef struct scene {
    operation op;
    uint8_t quarters; // the request's size, in quarters of a block
    uint8_t freed;    // a bit for each block of the row
    bool full;        // no room outside the row, so the interrupt may cause a refusal
} scene;

static const scene scenes[] = {
    {OP_ALLOC, 4, 0x00, false},         // from fresh memory
    {OP_ALLOC, 4, 0x04, false},         // a freed block, whole
    {OP_ALLOC, 1, 0x14, true},          // part of a freed block
    {OP_ALLOC, 11, 0x1C, true},         // three freed blocks together
    {OP_ALLOC, 9, 0x14, true},          // refused, unless the interrupt makes room
    {OP_ALLOC, TOO_MUCH, 0x16, false},  // refused, after merging what was put off
    {OP_ALLOC_ZEROED, 4, 0x04, false},  // a freed block, cleared
    {OP_ALLOC_ALIGNED, 2, 0x1C, true},  // from the middle of a free block
    {OP_FREE, 0, 0x00, false},          // between live blocks
    {OP_FREE, 0, 0x04, true},           // after a free block
    {OP_FREE, 0, 0x10, true},           // before one
    {OP_FREE, 0, 0x14, true},           // between two
    {OP_RESIZE, 1, 0x10, true},         // shrinks
    {OP_RESIZE, 6, 0x10, true},         // grows in place
    {OP_RESIZE_ZEROED, 6, 0x00, false}, // moves
    {OP_RESIZE, 11, 0x14, true},        // slides
    {OP_RESIZE_ALIGNED, 9, 0x16, true}, // slides to an alignment
    {OP_TRIM, 0, 0x36, false},
};

static struct {
    size_t block_size;
    platform_routine *handler;
    bool paged;
} variant;

static model *tracked;
static uint32_t delay;
static volatile bool interrupted;

static void take_room(void) {
    interrupted = true;
    expect_sound(tracked->rig->heap);
    model_apply(tracked,
                (request){.op = OP_ALLOC, .slot = FOR_INTERRUPT, .size = variant.block_size});
    model_apply(tracked, (request){.op = OP_ALLOC, .slot = FOR_INTERRUPT + 1, .size = 1});
}

static void free_row(void) {
    for (size_t i = 0; i < ROW_LENGTH; i++)
        if (tracked->slots[i].block && !tracked->slots[i].busy)
            model_apply(tracked, (request){.op = OP_FREE, .slot = i});
    settle(tracked->rig->heap);
    take_room();
}

static void arm(void) { platform_interrupt_after(delay, variant.handler); }

// Returns the blocks that make the heap full. They are kept from the model, which would fill and
// compare them at every step.
static void *set_stage(const scene *played) {
    rig *heap_rig = rig_new(KIB + 10 * variant.block_size);
    if (variant.paged) rig_page(heap_rig, heap_rig->banks, PAGE, 2 * PAGE);
    tracked = model_new(heap_rig, SLOT_COUNT);
    for (size_t i = 0; i < ROW_LENGTH; i++)
        EXPECT(
            model_apply(tracked, (request){.op = OP_ALLOC, .slot = i, .size = variant.block_size}));
    void *filler = played->full ? exhaust(heap_rig->heap) : NULL;
    for (size_t i = ROW_LENGTH; i-- > 0;)
        if (played->freed >> i & 1) model_apply(tracked, (request){.op = OP_FREE, .slot = i});
    if (variant.paged && played->op != OP_TRIM) cairn_pages_trim(heap_rig->heap);
    return filler;
}

static void play(const scene *played) {
    void *filler = set_stage(played);
    bool aligned = played->op == OP_ALLOC_ALIGNED || played->op == OP_RESIZE_ALIGNED;
    tracked->disturbed = true;
    tracked->before_call = arm;
    tracked->after_call = platform_interrupt_cancel;
    bool served = model_apply(tracked, (request){.op = played->op,
                                                 .slot = played->op < OP_RESIZE ? EMPTY : SUBJECT,
                                                 .size = variant.block_size * played->quarters / 4,
                                                 .alignment = aligned ? 32 : 0});
    if (!played->full) EXPECT_EQ(served, played->quarters != TOO_MUCH);
    expect_sound(tracked->rig->heap);
    free_chain(tracked->rig->heap, filler);
    model_audit_blocks(tracked);
    model_audit_stats(tracked);
    arena_release();
}

// Plays each scene again and again, with the interrupt one step later, until the call ends first.
static void sweep(size_t block_size, platform_routine *handler, bool with_pages) {
    variant.block_size = block_size;
    variant.handler = handler;
    variant.paged = with_pages;
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        test_note("scene", i);
        for (delay = 0;; delay++) {
            test_note("step", delay);
            interrupted = false;
            play(&scenes[i]);
            if (!interrupted) break;
        }
        EXPECT_LE(2, delay);
        total += delay;
    }
    test_report("steps interrupted", total);
}

TEST(every_step, small_blocks_taken) { sweep(SMALL_BLOCK, take_room, false); }
TEST(every_step, small_blocks_freed) { sweep(SMALL_BLOCK, free_row, false); }
TEST(every_step, large_blocks_taken) { sweep(276, take_room, false); }
TEST(every_step, large_blocks_freed) { sweep(276, free_row, false); }
TEST(page_every_step, blocks_taken) { sweep(100, take_room, true); }
TEST(page_every_step, blocks_freed) { sweep(100, free_row, true); }
