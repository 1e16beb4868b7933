#include "FreeRTOS.h"
#include "pairs.h"
#include "rtthread.h"
#include "rtx_memory.h"
#include "rtx_os.h"

static uint64_t pool;
const osRtxConfig_t osRtxConfig = {{&pool}};
unsigned failed_assertions;

void vApplicationGetRandomHeapCanary(uint32_t *canary) { *canary = 0x5eed; }

static void *freertos_malloc(void) { return pvPortMalloc(SIZE); }
static void *freertos_calloc(void) { return pvPortCalloc(SIZE, 1); }
static void freertos_free(void *block) { vPortFree(block); }

static void *rtthread_malloc(void) { return rt_malloc(SIZE); }
static void *rtthread_calloc(void) { return rt_calloc(SIZE, 1); }
static void *rtthread_realloc(void) { return rt_realloc(NULL, SIZE); }
static void *rtthread_aligned(void) { return rt_malloc_align(SIZE, 64); }
static void rtthread_free(void *block) { rt_free(block); }

static void *rtx_alloc(void) { return osRtxMemoryAlloc(&pool, SIZE, 0); }
static void rtx_free(void *block) { osRtxMemoryFree(&pool, block); }

const pair kernel_pairs[] = {
    {freertos_malloc, freertos_free},
    {freertos_calloc, freertos_free},
    {rtthread_malloc, rtthread_free},
    {rtthread_calloc, rtthread_free},
    {rtthread_realloc, rtthread_free},
    {rtthread_aligned, rtthread_free},
    {rtx_alloc, rtx_free},
    {NULL, NULL},
};
