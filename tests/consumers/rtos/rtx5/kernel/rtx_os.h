// A stand-in for RTX5: the part of its configuration that the adapter reads.
#ifndef STAND_IN_RTX_OS_H
#define STAND_IN_RTX_OS_H

#include <stdint.h>

typedef struct {
    struct {
        void *common_addr;
    } mem;
} osRtxConfig_t;

extern const osRtxConfig_t osRtxConfig;

#endif
