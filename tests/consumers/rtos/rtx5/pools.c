// The common pool joins the system heap, and a pool set aside stays apart.
#include "audit.h"
#include "cpu.h"
#include "faults.h"
#include "rtx_evr.h"
#include "rtx_memory.h"
#include "rtx_os.h"
#include <stdlib.h>

enum { POOL = 4096, STACK = 2400 };

static _Alignas(8) uint8_t common[POOL], stacks[POOL];
const osRtxConfig_t osRtxConfig = {{common}};

static void unusable_pools_are_refused(void) {
    REQUIRE(!osRtxMemoryInit(NULL, 0) && !osRtxMemoryInit(stacks, 0));
    REQUIRE(!osRtxMemoryInit(stacks + 4, POOL - 8) && !osRtxMemoryInit(stacks, POOL - 4));
    REQUIRE(!osRtxMemoryInit(stacks, CAIRN_REGION_MIN));
    REQUIRE(last_event.pool == stacks && last_event.size == CAIRN_REGION_MIN && !last_event.result);
}

static void the_common_pool_joins_the_linkers_heap(void) {
    REQUIRE(osRtxMemoryInit(common, POOL) == 1 && last_event.result == 1);
    void *const object = osRtxMemoryAlloc(common, 68, 1);
    REQUIRE(last_event.block == object && last_event.size == 68 && last_event.type == 1);
    REQUIRE(!lies_in(object, common, POOL) && audit().used == 72);

    void *const rest = malloc(audit().largest), *const spilled = malloc(100);
    REQUIRE(lies_in(spilled, common, POOL));
    free(spilled);
    free(rest);
    REQUIRE(osRtxMemoryFree(common, object) == 1 && audit().used == 0);
    REQUIRE(last_event.block == object && last_event.result == 1);
}

static void a_pool_set_aside_stays_apart(void) {
    REQUIRE(osRtxMemoryInit(stacks, POOL) == 1);
    void *const stack = osRtxMemoryAlloc(stacks, STACK, 0);
    REQUIRE(lies_in(stack, stacks, POOL) && (uintptr_t)stack % 8 == 0);
    REQUIRE(!osRtxMemoryAlloc(stacks, STACK, 0) && audit().used == 0);

    faults_catch();
    REQUIRE(!osRtxMemoryFree(common, stack) && faults_take().kind == CAIRN_FAULT_FOREIGN);
    REQUIRE(osRtxMemoryFree(stacks, stack) == 1);
    REQUIRE(!osRtxMemoryFree(stacks, stack) && faults_take().kind == CAIRN_FAULT_NOT_LIVE);
}

static void bad_arguments_are_refused(void) {
    REQUIRE(!osRtxMemoryAlloc(NULL, 8, 0) && !osRtxMemoryAlloc(common, 0, 0));
    REQUIRE(!osRtxMemoryAlloc(common, 8, 4) && !osRtxMemoryAlloc(common, UINT32_MAX, 0));
    REQUIRE(!osRtxMemoryFree(NULL, common) && !osRtxMemoryFree(common, NULL));
    REQUIRE(faults_take().kind == CAIRN_FAULT_NONE);
}

static void a_running_threads_stack_is_freed_later(void) {
    uint8_t *const stack = osRtxMemoryAlloc(common, STACK, 0);
    const size_t stack_only = audit().used;
    void *const thread = osRtxMemoryAlloc(common, 68, 1);
    WRITE_SPECIAL(psp, stack + STACK - 32);
    REQUIRE(osRtxMemoryFree(common, stack) == 1 && osRtxMemoryFree(common, thread) == 1);
    REQUIRE(audit().used == stack_only);

    WRITE_SPECIAL(psp, stacks);
    REQUIRE(osRtxMemoryAlloc(common, 68, 1) && audit().used == 72);
}

int main(void) {
    unusable_pools_are_refused();
    the_common_pool_joins_the_linkers_heap();
    a_pool_set_aside_stays_apart();
    bad_arguments_are_refused();
    a_running_threads_stack_is_freed_later();
    return 0;
}
