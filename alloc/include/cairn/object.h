// Typed objects that count their references, on any heap. docs/objects.md has examples.
//
// A program holds the address of an object's data; an 8-byte header lies in front of it. Every call
// here is safe in interrupt handlers and on either core, under the heap's lock (docs/locks.md). But
// creating an object calls its heap and constructor, and releasing the last reference calls its
// destructor and heap: in the caller's context, unlocked, and before the call returns. Those two
// are only as safe, and as bounded in time, as what they call.
//
// Misuse goes to the fault handler (<cairn/fault.h>); if that returns, the call gives null or zero.
// Every build reports retaining or releasing an object whose count has reached zero, as
// CAIRN_FAULT_NOT_OBJECT, for as long as its header is left alone. With CAIRN_DEBUG, so is any
// `object`, `target` or replaced target that is not a live object.
#ifndef CAIRN_OBJECT_H
#define CAIRN_OBJECT_H

#include <cairn/allocator.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// An object takes a block of its type's size plus this.
#define CAIRN_OBJECT_HEADER 8u

// A count that gets here stays here, and its object is never destroyed.
#define CAIRN_OBJECT_COUNT_MAX 0xfffffu

// The header can name this many heaps that have live objects. On any further heap, an object's size
// is rounded up to a multiple of 4, and a pointer to the heap follows its data.
#define CAIRN_OBJECT_HEAPS 15u

// The objects that one release has yet to destroy.
typedef struct cairn_object_queue cairn_object_queue;

// Must outlive its objects, unchanged. Two types are the same if their addresses are.
typedef struct cairn_type {
    const char *name; // for the leak report
    size_t size;      // of the data; may be zero

    // May be null. Gets zeroed data with a count of one. On false that reference is released, so
    // the destructor also sees objects that are half made.
    bool (*construct)(void *object, void *argument);

    // May be null. Gives up the object's links with cairn_object_release_later. It cannot keep the
    // object alive.
    void (*destroy)(void *object, cairn_object_queue *later);
} cairn_type;

// Returns an object with a count of one, aligned to CAIRN_ALIGNMENT. Null if the heap refuses, the
// size overflows or the constructor fails. The heap must outlive the object.
void *cairn_object_create(cairn_allocator *heap, const cairn_type *type, void *argument);

// Adds a reference, and returns `object`. Null is ignored.
void *cairn_object_retain(void *object);

// Gives a reference up. The last one destroys the object and frees its block, and then does the
// same for whatever its destructor queued. Null is ignored. Cycles are not collected.
void cairn_object_release(void *object);

// As cairn_object_release, for a destructor, with the queue that it was given. An object that dies
// is destroyed after that destructor has returned and its own object is freed. So a structure of
// any depth takes constant stack, where cairn_object_release would recurse.
void cairn_object_release_later(cairn_object_queue *later, void *object);

// A link is a pointer variable that is null or owns a reference. This retains `target`, stores it
// in the link whose address is `link`, and releases the old target. Either target may be null, they
// may be the same, and the old one may hold the only reference to the new. Assignments to one link
// may race. A `target` that is reported leaves the link as it was.
void cairn_object_assign(void *link, void *target);

// As cairn_object_assign, written `link = target` with the compiler checking the types.
#define CAIRN_OBJECT_ASSIGN(link, target)                                                          \
    (0 ? (void)((link) = (target)) : cairn_object_assign(&(link), (target)))

// Reads the link whose address is `link` and retains its target, in one step, so that another
// context may assign to the link at any time. Returns the target, for the caller to release:
// only then does CAIRN_DEBUG report one that is not an object.
void *cairn_object_retain_link(const void *link);

// Null for null. This and the next two also work on a destructor's own object.
const cairn_type *cairn_object_type(const void *object);

// Zero for null, and in the destructor. Another context may change it at once.
uint32_t cairn_object_count(const void *object);

// `object` if it has exactly this type, otherwise null. The count does not change.
void *cairn_object_cast(void *object, const cairn_type *type);

#ifdef __cplusplus
}
#endif
#endif
