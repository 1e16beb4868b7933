// With OS_DYNAMIC_MEM_SIZE 8, the kernel lives on the linker's heap.
#include "audit.h"
#include "rtx_memory.h"
#include "rtx_os.h"

static uint64_t token;
const osRtxConfig_t osRtxConfig = {{&token}};

int main(void) {
    REQUIRE(osRtxMemoryInit(&token, sizeof token) == 1);
    void *const block = osRtxMemoryAlloc(&token, 20004, 0);
    REQUIRE(block && audit().used == 20008 && token == 0);
    REQUIRE(osRtxMemoryFree(&token, block) == 1 && audit().used == 0);
    return 0;
}
