// Apart from checks.c, because <cairn/direct.h> brings the core's private names with it.
#include "route.h"

#include <cairn/debug_malloc.h>
#include <cairn/direct.h>

cairn_debug *cairn_objects_system_route(const cairn_allocator *heap) {
    return cairn_direct_is_system(cairn_allocator_heap(heap)) ? cairn_debug_system() : NULL;
}
