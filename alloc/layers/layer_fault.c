// Apart from layer.c, because <cairn/direct.h> brings the core's private names with it.
#include <cairn/layer.h>

// Second, or those names would be shadowed by parameters in the first.
#include <cairn/direct.h>

void cairn_layer_fault(cairn_fault_kind kind, const void *pointer, const void *caller) {
    cairn_core_fault(kind, pointer, cairn_port_lock(), caller);
}
