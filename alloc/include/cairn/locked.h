// Makes any allocator safe to share, by holding the program's mutex across each call to it.
//
// Safe in interrupts only if the mutex is, as one that masks them would be. The mutex is taken once
// for each call, so it need not be recursive, unless a visitor, a hook or the fault handler uses
// this allocator: they run while it is held.
#ifndef CAIRN_LOCKED_H
#define CAIRN_LOCKED_H

#include <cairn/allocator.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void cairn_mutex_call(void *mutex);

// Only `allocator` is public.
typedef struct cairn_locked {
    cairn_allocator allocator;
    cairn_mutex_call *acquire, *release;
    void *mutex;
} cairn_locked;

// Returns &locked->allocator. `acquire` must wait until it has the mutex. Take the mutex yourself
// around calls that go straight to the parent, such as cairn_arena_mark.
cairn_allocator *cairn_locked_init(cairn_locked *locked, cairn_allocator *parent,
                                   cairn_mutex_call *acquire, cairn_mutex_call *release,
                                   void *mutex);

#ifdef __cplusplus
}
#endif
#endif
