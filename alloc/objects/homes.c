#include "homes.h"

#include <cairn_port.h>

typedef struct home {
    cairn_allocator *heap; // stale while there are no objects
    uint32_t objects;
} home;

static volatile home homes[CAIRN_OBJECT_HEAPS];

// Objects that go with their arena's frame never leave, so the tally could wrap. It sticks instead.
static bool home_is_permanent(const volatile home *place) { return place->objects == UINT32_MAX; }

static bool home_try(volatile home *place, cairn_allocator *heap) {
    const uint32_t saved = cairn_port_lock();
    if (place->objects == 0) place->heap = heap;
    const bool entered = place->heap == heap;
    if (entered && !home_is_permanent(place)) place->objects++;
    cairn_port_unlock(saved);
    return entered;
}

// The searches run unlocked, to keep masked spans short. At worst, a heap gets two numbers.
unsigned cairn_home_enter(cairn_allocator *heap) {
    for (unsigned number = 0; number < CAIRN_OBJECT_HEAPS; number++)
        if (homes[number].heap == heap && home_try(&homes[number], heap)) return number;
    for (unsigned number = 0; number < CAIRN_OBJECT_HEAPS; number++)
        if (homes[number].objects == 0 && home_try(&homes[number], heap)) return number;
    return HOME_UNLISTED;
}

cairn_allocator *cairn_home_leave(unsigned number) {
    if (number == HOME_UNLISTED) return NULL;
    volatile home *const place = &homes[number];
    const uint32_t saved = cairn_port_lock();
    cairn_allocator *const heap = place->heap;
    if (!home_is_permanent(place)) place->objects--;
    cairn_port_unlock(saved);
    return heap;
}
