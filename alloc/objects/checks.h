// What CAIRN_DEBUG adds. Call these unlocked.
#ifndef CAIRN_OBJECTS_CHECKS_H
#define CAIRN_OBJECTS_CHECKS_H

#include "header.h"

#if CAIRN_DEBUG

// Just after an object's header is written, and just before its block is freed.
void cairn_objects_note_birth(object_header *header);
void cairn_objects_note_death(object_header *header);

// False, with the fault reported, unless `object` lies between those two. Not for null.
bool cairn_objects_vet(const void *object, const void *caller);

#else

static inline void cairn_objects_note_birth(object_header *header) { (void)header; }
static inline void cairn_objects_note_death(object_header *header) { (void)header; }

static inline bool cairn_objects_vet(const void *object, const void *caller) {
    (void)object, (void)caller;
    return true;
}

#endif
#endif
