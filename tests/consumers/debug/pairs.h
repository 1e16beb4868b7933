// A way to allocate and its way to free, each in a function that does nothing else.
#ifndef PAIRS_H
#define PAIRS_H

#include <stddef.h>

enum { SIZE = 13 };

typedef struct pair {
    void *(*take)(void);
    void (*give)(void *block);
} pair;

#ifdef __cplusplus
extern "C" {
#endif

// Each list ends with nulls.
extern const pair new_pairs[], kernel_pairs[];

#ifdef __cplusplus
}
#endif
#endif
