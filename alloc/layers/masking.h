// The core's lock, for a layer's own short critical sections. It does not nest, so no parent,
// visitor or fault handler may be called inside one.
#ifndef CAIRN_LAYERS_MASKING_H
#define CAIRN_LAYERS_MASKING_H

#include <cairn/layer.h>
#include <cairn_port.h>

// Whether the lock just taken protects this caller. If not, unlocks and reports the fault.
static inline bool masking_holds(uint32_t saved, const void *pointer, const void *caller) {
    if (cairn_port_held(saved)) return true;
    cairn_port_unlock(saved);
    cairn_layer_fault(CAIRN_FAULT_UNPRIVILEGED, pointer, caller);
    return false;
}

// Takes the lock, and answers as masking_holds. cairn_port_unlock(*saved) ends the section.
static inline bool masking_begin(uint32_t *saved, const void *pointer, const void *caller) {
    *saved = cairn_port_lock();
    return masking_holds(*saved, pointer, caller);
}

#endif
