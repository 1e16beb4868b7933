// Everything that a test file needs.
#ifndef SUPPORT_H
#define SUPPORT_H

#include "arena.h"
#include "blocks.h"
#include "bytes.h"
#include "calls.h"
#include "faults.h"
#include "misuse.h"
#include "paged.h"
#include "platform.h"
#include "rig.h"
#include "survey.h"
#include "test.h"
#include "workload.h"

#include <string.h>

// A block size that the default build may leave unmerged, and one that it never does.
#define SMALL_BLOCK ((size_t)36)
#define LARGE_BLOCK ((size_t)524)

#endif
