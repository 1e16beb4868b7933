// Build options and their defaults.
#ifndef CAIRN_CORE_OPTIONS_H
#define CAIRN_CORE_OPTIONS_H

#ifndef CAIRN_REALTIME
#define CAIRN_REALTIME 0
#endif

// A real-time build for size leaves out the inlined shortcuts, and the search and the merge do all.
#if CAIRN_REALTIME && defined(__OPTIMIZE_SIZE__)
#define SHORTCUTS 0
#else
#define SHORTCUTS 1
#endif

// Whether bookkeeping may be put off, by the cache and the run.
#define DEFERRING (!CAIRN_REALTIME)

#endif
