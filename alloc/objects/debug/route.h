#ifndef CAIRN_OBJECTS_ROUTE_H
#define CAIRN_OBJECTS_ROUTE_H

#include <cairn/debug.h>

// The debugging heap over the system heap, if `heap` stands for the system heap; otherwise null.
cairn_debug *cairn_objects_system_route(const cairn_allocator *heap);

#endif
