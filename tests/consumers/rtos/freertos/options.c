// heap_4 with every option on, and the trace macros defined.
#include "audit.h"
#include "cpu.h"
#include "faults.h"
#include "figures.h"
#include <string.h>

enum { SIZE = 60 };

uint8_t ucHeap[configTOTAL_HEAP_SIZE];

static struct {
    char event;
    void *block;
    size_t size;
} traced;
static unsigned canaries_drawn;

void trace(char event, void *block, size_t size) {
    REQUIRE(kernel.suspended || READ_SPECIAL(ipsr));
    traced.event = event;
    traced.block = block;
    traced.size = size;
}

static bool last_traced(char event, const void *block, size_t size) {
    return traced.event == event && traced.block == block && traced.size == size;
}

void vApplicationGetRandomHeapCanary(uint32_t *canary) { *canary = 0x5eed1234 + canaries_drawn++; }

static void blocks_are_aligned_and_wholly_usable(void) {
    for (size_t size = 1; size < 100; size++) {
        void *const block = pvPortMalloc(size);
        REQUIRE(lies_in(block, ucHeap, sizeof ucHeap));
        REQUIRE((uintptr_t)block % portBYTE_ALIGNMENT == 0);
        vPortFree(memset(block, 0xff, size));
    }
    REQUIRE(!pvPortMalloc(SIZE_MAX - 1) && last_traced('m', NULL, 0));
    REQUIRE(kernel.failed_assertions == 0 && canaries_drawn == 1 && audit().used == 0);
}

static void traces_give_the_bytes_that_a_block_takes(void) {
    void *const block = pvPortMalloc(SIZE);
    const size_t taken = audit().used;
    REQUIRE(last_traced('m', block, taken));
    vPortFree(block);
    REQUIRE(last_traced('f', block, taken) && !kernel.suspended);
}

void SVC_Handler(void) { traces_give_the_bytes_that_a_block_takes(); }

static void freeing_wipes_the_block(void) {
    uint8_t *const block = memset(pvPortMalloc(SIZE), 0xe7, SIZE);
    vPortFree(block);
    REQUIRE(!memchr(block, 0xe7, SIZE));
}

static void an_overrun_asserts_and_keeps_the_block(void) {
    uint8_t *const block = pvPortMalloc(SIZE);
    uint8_t *const last = block + cairn_heap_usable_size(cairn_system_heap(), block) - 1;
    *last ^= 1;
    vPortFree(block);
    REQUIRE(kernel.failed_assertions == 1 && audit().used != 0);
    *last ^= 1;
    vPortFree(block);
    REQUIRE(kernel.failed_assertions == 1 && audit().used == 0);
}

static void a_foreign_pointer_is_not_wiped(void) {
    static _Alignas(8) uint8_t foreign[SIZE];
    faults_catch();
    vPortFree(memset(foreign, 1, SIZE));
    REQUIRE(faults_take().kind == CAIRN_FAULT_FOREIGN && is_filled(foreign, SIZE, 1));
    REQUIRE(traced.block != foreign);
}

int main(void) {
    blocks_are_aligned_and_wholly_usable();
    traces_give_the_bytes_that_a_block_takes();
    traced.event = 0;
    __asm__ volatile("svc 0" : : : "memory");
    REQUIRE(traced.event == 'f');
    freeing_wipes_the_block();
    an_overrun_asserts_and_keeps_the_block();
    a_foreign_pointer_is_not_wiped();
    const HeapStats_t figures = heap_figures();
    REQUIRE(figures.xNumberOfSuccessfulAllocations == figures.xNumberOfSuccessfulFrees);
    return 0;
}
