// Telling objects from everything else. A debugging heap knows its blocks for certain. Objects that
// none of them holds are strays, and only their seals can vouch for those.
#include "../checks.h"

#include "../../debug/internal.h"
#include "../homes.h"
#include "route.h"

static volatile size_t strays[HOME_UNLISTED + 1]; // by home

static void count_strays(const object_header *h, size_t change) {
    const uint32_t saved = cairn_port_lock();
    strays[header_home(h)] += change;
    cairn_port_unlock(saved);
}

static cairn_debug *debugger_of(cairn_allocator *heap) {
    if (heap->calls == &cairn_debug_calls) return (cairn_debug *)heap;
    return cairn_objects_system_route(heap);
}

object_header *cairn_objects_alloc(cairn_allocator *heap, size_t size, const void *caller) {
    cairn_debug *const debugger = debugger_of(heap);
    if (!debugger) return cairn_alloc_zeroed(heap, 1, size);
    return cairn_debug_alloc_zeroed(debugger, cairn_site_make(caller, false), 1, size);
}

void cairn_objects_enrol(object_header *h) {
    const char *const name = header_type(h)->name;
    if (!cairn_debug_set_owner(h, name ? name : "object")) count_strays(h, 1);
}

void cairn_objects_free(cairn_allocator *heap, object_header *h, const void *caller) {
    if (!cairn_debug_find(h, NULL)) count_strays(h, (size_t)-1);
    header_break_seal(h);
    cairn_debug *const debugger = debugger_of(heap);
    if (debugger)
        cairn_debug_free(debugger, cairn_site_make(caller, false), h);
    else
        cairn_free(heap, h);
}

static bool strays_exist(void) {
    for (size_t home = 0; home <= HOME_UNLISTED; home++)
        if (strays[home]) return true;
    return false;
}

static bool is_known(const void *object) {
    if ((uintptr_t)object % CAIRN_ALIGNMENT != 0) return false;
    const object_header *const h = header_of(object);
    cairn_debug_block block;
    if (cairn_debug_find(h, &block)) return block.owner && header_is_sealed(h);
    return strays_exist() && strays[header_home(h)] && header_is_sealed(h);
}

// Code that cannot take the lock may still ask about an object, but cannot ask a debugging heap.
static bool can_tell(void) {
    uint32_t saved;
    if (!lock_quietly(&saved)) return false;
    cairn_port_unlock(saved);
    return true;
}

bool cairn_objects_vet(const void *object, const void *caller) {
    if (is_known(object) || !can_tell()) return true;
    cairn_layer_fault(CAIRN_FAULT_NOT_OBJECT, object, caller);
    return false;
}
