// For CAIRN_LOCK=user: a lock that is not recursive. It traps where a real one would hang.
#include <cairn/lock.h>
#include <stdbool.h>

static volatile bool taken;

uint32_t cairn_lock_acquire(void) {
    if (taken) __builtin_trap();
    taken = true;
    return 0;
}

void cairn_lock_release(uint32_t state) {
    (void)state;
    taken = false;
}
