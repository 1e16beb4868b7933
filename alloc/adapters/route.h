// Where an adapter's calls go, when they are not <cairn/direct.h>'s: to the core, or under
// CAIRN_DEBUG to the debugging heap. Both files define the same names, for C and C++.
#ifndef CAIRN_ADAPTERS_ROUTE_H
#define CAIRN_ADAPTERS_ROUTE_H

#if defined(CAIRN_DEBUG) && CAIRN_DEBUG
#include "route_debug.h"
#else
#include "route_plain.h"
#endif

#endif
