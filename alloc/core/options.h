// Build options and their defaults.
#ifndef CAIRN_CORE_OPTIONS_H
#define CAIRN_CORE_OPTIONS_H

#ifndef CAIRN_REALTIME
#define CAIRN_REALTIME 0
#endif

// Whether bookkeeping may be put off: by the cache, the run, and stale bits in the index.
#define DEFERRING (!CAIRN_REALTIME)

#endif
