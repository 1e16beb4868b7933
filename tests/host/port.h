// The host's stand-in for a core's interrupt mask, as host-only tests see it.
#ifndef PORT_H
#define PORT_H

#include <stdbool.h>

// Calls `observer` just before each masked span begins, and just after it ends. Null stops that.
void port_observe_edges(void (*observer)(bool begins));

#endif
