// Numbers for the heaps that have live objects, as a header has no room for a heap's address.
// Call these unlocked, from a context that the lock is known to protect.
#ifndef CAIRN_OBJECTS_HOMES_H
#define CAIRN_OBJECTS_HOMES_H

#include <cairn/object.h>

// What every heap gets once the numbers have run out. It names none of them.
#define HOME_UNLISTED CAIRN_OBJECT_HEAPS

// Counts one more object on `heap`, and returns a number that names the heap until it leaves.
unsigned cairn_home_enter(cairn_allocator *heap);

// Counts one object fewer, and returns the heap; null for HOME_UNLISTED.
cairn_allocator *cairn_home_leave(unsigned number);

#endif
