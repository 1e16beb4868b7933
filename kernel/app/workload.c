#include "kernel/app/workload.h"
#include "kernel/app/pattern.h"
#include "kernel/console.h"
#include "kernel/timer.h"
#include <stdlib.h>

#define BLOCKS_PER_BURST 256u // roughly, where there is room
#define MESSAGE_SIZE_MAX 48u
#define INSTRUCTIONS_PER_INTERRUPT 2000u

typedef struct item {
    struct item *older;
    size_t size; // of the contents
    uint32_t contents[];
} item;

// The thread and the interrupt each have one, and share nothing but the heap.
typedef struct actor {
    uint32_t random;
    unsigned calls;
    item *newest;
} actor;

static actor thread = {.random = 1}, interrupt = {.random = 2};

static size_t random_below(actor *self, size_t limit) {
    self->random = self->random * 1664525u + 1013904223u;
    return (self->random >> 8) % limit;
}

static _Noreturn void fail(const char *cause) {
    console_errorf("workload: %s\n", cause);
    exit(EXIT_FAILURE);
}

static void verify(const item *block) {
    if (!pattern_holds(block->contents, block->size, block->size)) fail("a block was damaged");
}

static void fill(item *block, size_t size) {
    block->size = size;
    pattern_fill(block->contents, size, size);
}

static bool push(actor *self, size_t size) {
    self->calls++;
    item *block = malloc(sizeof *block + size);
    if (block == NULL) return false;
    fill(block, size);
    block->older = self->newest;
    self->newest = block;
    return true;
}

static bool extend_newest(actor *self, size_t more) {
    self->calls++;
    item *block = realloc(self->newest, sizeof *block + self->newest->size + more);
    if (block == NULL) return false;
    verify(block);
    fill(block, block->size + more);
    self->newest = block;
    return true;
}

static void drop(actor *self, item **link) {
    item *block = *link;
    verify(block);
    *link = block->older;
    self->calls++;
    free(block);
}

// Keeps two messages. A refusal is normal here: the thread may be inside a page hook.
static void on_tick(void) {
    if (!push(&interrupt, random_below(&interrupt, MESSAGE_SIZE_MAX))) return;
    item *previous = interrupt.newest->older;
    if (previous != NULL && previous->older != NULL) drop(&interrupt, &previous->older);
}

static void start_interrupts(void) {
    timer_start(timer_ticks_for(INSTRUCTIONS_PER_INTERRUPT), on_tick);
}

// Adds one block, grown or not, and returns its size.
static size_t add_block(size_t size_limit) {
    if (!push(&thread, random_below(&thread, size_limit))) fail("an allocation was refused");
    if (random_below(&thread, 4) == 0 && !extend_newest(&thread, size_limit / 2)) {
        fail("a resize was refused");
    }
    return sizeof(item) + thread.newest->size;
}

void workload_grow(size_t bytes) {
    size_t size_limit = 2 * bytes / BLOCKS_PER_BURST + 16;
    start_interrupts();
    for (size_t live = 0; live < bytes;) {
        live += add_block(size_limit);
        item **previous = &thread.newest->older;
        if (*previous != NULL && random_below(&thread, 3) == 0) {
            live -= sizeof(item) + (*previous)->size;
            drop(&thread, previous);
        }
    }
    timer_stop();
}

void workload_shrink(void) {
    size_t count = 0;
    for (const item *block = thread.newest; block != NULL; block = block->older) count++;

    start_interrupts();
    item **link = &thread.newest;
    for (size_t age = 0; age < count - count / 8; age++) {
        if (age == count / 3 || age == count / 2) {
            link = &(*link)->older;
        } else {
            drop(&thread, link);
        }
    }
    timer_stop();
}

workload_tally workload_finish(void) {
    while (thread.newest != NULL) drop(&thread, &thread.newest);
    workload_tally tally = {thread.calls, interrupt.calls};
    while (interrupt.newest != NULL) drop(&interrupt, &interrupt.newest);
    return tally;
}
