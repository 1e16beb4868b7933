// Where CAIRN_DEBUG makes a difference. Call these unlocked.
#ifndef CAIRN_OBJECTS_CHECKS_H
#define CAIRN_OBJECTS_CHECKS_H

#include "header.h"

#if defined(CAIRN_DEBUG) && CAIRN_DEBUG

// A zeroed block, and its way back. A debugging heap is told to blame `caller`.
object_header *cairn_objects_alloc(cairn_allocator *heap, size_t size, const void *caller);
void cairn_objects_free(cairn_allocator *heap, object_header *header, const void *caller);

// Makes an object known, from when its header is written until its block is freed.
void cairn_objects_enrol(object_header *header);

// False, with the fault reported, unless `object` is known. Not for null.
bool cairn_objects_vet(const void *object, const void *caller);

#else

static inline object_header *cairn_objects_alloc(cairn_allocator *heap, size_t size,
                                                 const void *caller) {
    (void)caller;
    return cairn_alloc_zeroed(heap, 1, size);
}

static inline void cairn_objects_free(cairn_allocator *heap, object_header *header,
                                      const void *caller) {
    (void)caller;
    cairn_free(heap, header);
}

static inline void cairn_objects_enrol(object_header *header) { (void)header; }

static inline bool cairn_objects_vet(const void *object, const void *caller) {
    (void)object, (void)caller;
    return true;
}

#endif
#endif
