// The end of an object's life, for the calls that count references.
#ifndef CAIRN_OBJECTS_LIFE_H
#define CAIRN_OBJECTS_LIFE_H

#include "header.h"

// The return address of the public function that this is written in. BLAMING keeps that function
// from being inlined at link time, which would name the wrong place.
#define OBJECT_CALLER ((const void *)__builtin_return_address(0))
#define OBJECT_BLAMING __attribute__((noinline))

// Both take an object that has lost its last reference, unlocked.
void cairn_objects_destroy(object_header *header, const void *caller);
void cairn_objects_enqueue(cairn_object_queue *queue, object_header *header);

#endif
