// A heap that accounts for its blocks, and a type with two links.
#ifndef OBJECTS_FIXTURE_H
#define OBJECTS_FIXTURE_H

#include "support.h"

#include <cairn/object.h>

// Fails the case if it is given a block that is not its own, or one that was overrun.
typedef struct spy {
    cairn_allocator allocator;
    volatile size_t live;
    size_t last_size;
} spy;

// The core heap under each case's spies: `size` bytes, or the case is skipped.
cairn_allocator *core_of(size_t size);
cairn_allocator *spy_init(spy *self, cairn_allocator *parent);

// The case's usual spy, over a core heap of `size` bytes. Resets `nodes` too.
extern spy usual;
cairn_allocator *usual_spy(size_t size);

typedef struct node {
    struct node *links[2];
    size_t id;
} node;

extern const cairn_type node_type;

extern struct node_census {
    volatile size_t destroyed;
    void (*on_destroy)(node *dying); // called before the links are given up
} nodes;

node *node_new(cairn_allocator *heap);

#endif
