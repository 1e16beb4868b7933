// Reporting misuse.
#include "core.h"

volatile cairn_fault cairn_last_fault;
static cairn_fault_handler *volatile installed_handler;

void cairn_fault_set_handler(cairn_fault_handler *handler) { installed_handler = handler; }

RARE void *cairn_core_fault(cairn_fault_kind kind, const void *pointer, lock_t lock,
                            const void *caller) {
    unlock(lock);
    cairn_fault_handler *const handler = installed_handler;
    if (!handler) {
        cairn_last_fault.kind = kind;
        cairn_last_fault.pointer = pointer;
        cairn_last_fault.caller = caller;
        __builtin_trap();
    }
    handler(kind, pointer, caller);
    return NULL;
}

bool cairn_core_may_lock(const void *caller) {
    const lock_t lock = cairn_port_lock();
    const bool held = lock_holds(lock, caller);
    if (held) unlock(lock);
    return held;
}
