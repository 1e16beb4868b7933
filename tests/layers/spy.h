// An allocator that passes every call on, and lets a test look on from below the layer under test.
#ifndef SPY_H
#define SPY_H

#include <cairn/allocator.h>

typedef struct spy {
    cairn_allocator allocator;
    void (*on_call)(void); // before every call
    void (*on_release)(const void *start,
                       size_t size); // before bytes go back, or may be left behind
    bool asked_for_nothing;          // by an allocation of size zero
} spy;

// Both hooks start as null.
cairn_allocator *spy_init(spy *self, cairn_allocator *parent);

#endif
