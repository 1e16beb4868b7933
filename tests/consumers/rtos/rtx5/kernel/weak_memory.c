// In the place of the kernel's own allocator. These would satisfy the linker, and fail the test.
#include "rtx_memory.h"
#include <stddef.h>

#define UNUSED __attribute__((unused))
#define WEAK __attribute__((weak))

WEAK uint32_t osRtxMemoryInit(UNUSED void *pool, UNUSED uint32_t size) { return 0; }
WEAK uint32_t osRtxMemoryFree(UNUSED void *pool, UNUSED void *block) { return 0; }
WEAK void *osRtxMemoryAlloc(UNUSED void *pool, UNUSED uint32_t size, UNUSED uint32_t type) {
    return NULL;
}
