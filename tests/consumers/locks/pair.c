#include "pair.h"

#include "cpu.h"
#include "require.h"
#include <cairn/lock.h>

// Every bit of the state must come back.
#define STATE_TAG 0xffffff00u

void (*pair_observer)(bool taking);
static volatile bool held[2]; // by a thread, and by a handler

static volatile bool *own_flag(void) { return &held[READ_SPECIAL(ipsr) != 0]; }

bool pair_is_held(void) { return held[0] || held[1]; }

uint32_t cairn_lock_acquire(void) {
    const uint32_t level = READ_SPECIAL(basepri);
    WRITE_SPECIAL(basepri_max, PAIR_CEILING);
    REQUIRE(!*own_flag());
    *own_flag() = true;
    if (pair_observer) pair_observer(true);
    return STATE_TAG | level;
}

void cairn_lock_release(uint32_t state) {
    REQUIRE(*own_flag() && (state & STATE_TAG) == STATE_TAG);
    if (pair_observer) pair_observer(false);
    *own_flag() = false;
    WRITE_SPECIAL(basepri, state & ~STATE_TAG);
}
