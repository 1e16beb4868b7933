#include "churn.h"

#include "audit.h"
#include "cpu.h"
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 16, SMALL = 48, LARGE = 600, MARKED = 24 };

// Only its two ends are marked, so that most of a step is spent in the heap.
typedef struct item {
    const churner *owner;
    uint16_t size; // of `bytes`
    uint8_t mark;
    uint8_t bytes[];
} item;

static item *slots[SLOTS];

static item *exchange(item **slot, item *next) {
#if __GCC_ATOMIC_POINTER_LOCK_FREE == 2
    return __atomic_exchange_n(slot, next, __ATOMIC_ACQ_REL);
#else
    const uint32_t mask = READ_SPECIAL(primask);
    WRITE_SPECIAL(primask, 1);
    item *const previous = *slot;
    *slot = next;
    WRITE_SPECIAL(primask, mask);
    return previous;
#endif
}

static size_t marked_size(const item *it) { return it->size < MARKED ? it->size : MARKED; }
static uint8_t *tail(item *it) { return it->bytes + it->size - marked_size(it); }

static void discard(item *it, const churn_calls *calls) {
    if (!it) return;
    REQUIRE(is_filled(it->bytes, marked_size(it), it->mark));
    REQUIRE(is_filled(tail(it), marked_size(it), it->mark));
    calls->release(it);
}

uint32_t churn_random(churner *self) {
    self->random = self->random * 1664525 + 1013904223;
    return self->random >> 16;
}

void churn_step(churner *self, const churn_calls *calls) {
    const size_t limit = churn_random(self) % 8 ? SMALL : LARGE;
    const uint16_t size = (uint16_t)(churn_random(self) % limit);
    item *const fresh = calls->allocate(sizeof *fresh + size);
    REQUIRE(fresh);
    fresh->owner = self;
    fresh->size = size;
    fresh->mark = (uint8_t)churn_random(self);
    memset(fresh->bytes, fresh->mark, marked_size(fresh));
    memset(tail(fresh), fresh->mark, marked_size(fresh));

    item *const old = exchange(&slots[churn_random(self) % SLOTS], fresh);
    self->foreign_frees += old && old->owner != self;
    self->steps++;
    discard(old, calls);
}

void churn_finish(const churn_calls *calls) {
    for (size_t i = 0; i < SLOTS; i++) discard(exchange(&slots[i], NULL), calls);
}

static void *allocate_by_resizing(size_t first_size, size_t size) {
    void *const block = malloc(first_size);
    void *const resized = realloc(block, size);
    if (!resized) free(block);
    return resized;
}

static void *allocate_some_way(size_t size) {
    switch (size % 7) {
    case 0:
        return calloc(1, size);
    case 1:
        return memalign(32, size);
    case 2:
        return allocate_by_resizing(size / 2, size);
    case 3:
        return allocate_by_resizing(size + SMALL, size);
    default:
        return malloc(size);
    }
}

const churn_calls churn_with_libc = {allocate_some_way, free};
