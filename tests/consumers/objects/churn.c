// churn.h with objects: every caller reads and replaces shared links, and every object refers to
// one more, whose count they all fight over.
#include "churn.h"

#include "require.h"
#include <cairn/debug_malloc.h>
#include <cairn/object.h>
#include <cairn/pool.h>

enum { LINKS = 16 };

typedef struct item {
    const churner *owner; // null once destroyed
    void *common;
} item;

static item *links[LINKS];
static void *volatile common;

static void item_destroy(void *object, cairn_object_queue *later) {
    item *const self = object;
    REQUIRE(self->owner);
    self->owner = NULL;
    cairn_object_release_later(later, self->common);
}

static const cairn_type item_type = {"item", sizeof(item), NULL, item_destroy};
static const cairn_type common_type = {"common", 0, NULL, NULL};

const churn_calls churn_with_libc;

uint32_t churn_random(churner *self) { return (self->random = self->random * 69069 + 1) >> 16; }

void churn_step(churner *self, const churn_calls *calls) {
    (void)calls;
    item *const fresh = cairn_object_create(cairn_system_allocator(), &item_type, NULL);
    REQUIRE(fresh);
    fresh->owner = self;
    fresh->common = cairn_object_retain(common);

    item **const link = &links[churn_random(self) % LINKS];
    item *const seen = cairn_object_retain_link(link);
    CAIRN_OBJECT_ASSIGN(*link, fresh);
    cairn_object_release(fresh);

    REQUIRE(!seen || seen->owner);
    self->foreign_frees += seen && seen->owner != self;
    self->steps++;
    cairn_object_release(seen);
}

// So that the system heap holds the same before and after: the tables, and no quarantined blocks.
static void settle_debugging_heap(void) {
#ifdef CAIRN_DEBUG
    cairn_debug_flush(cairn_debug_system());
#endif
}

void churn_finish(const churn_calls *calls) {
    (void)calls;
    for (size_t i = 0; i < LINKS; i++) CAIRN_OBJECT_ASSIGN(links[i], NULL);
    REQUIRE(cairn_object_count(common) == 1);
    settle_debugging_heap();
}

// On a pool, so that the system heap ends empty.
__attribute__((constructor)) static void create_common(void) {
    static cairn_pool pool;
    static char memory[CAIRN_POOL_MEMORY(CAIRN_OBJECT_HEADER, 1)];
    common = cairn_object_create(
        cairn_pool_init_static(&pool, CAIRN_OBJECT_HEADER, memory, sizeof memory), &common_type,
        NULL);
    settle_debugging_heap();
}
