// A stand-in for RT-Thread: its heap's declarations, in the form of release RT_VERSION_MAJOR.
#ifndef STAND_IN_RTTHREAD_H
#define STAND_IN_RTTHREAD_H

#define RT_USING_HEAP
#define RT_USING_USERHEAP
#define RT_ALIGN_SIZE 8

extern unsigned failed_assertions;
#define RT_ASSERT(condition) (void)(failed_assertions += !(condition))

typedef unsigned long rt_size_t;
typedef unsigned int rt_uint32_t;

void rt_system_heap_init(void *begin, void *end);
void *rt_malloc(rt_size_t size);
void *rt_malloc_align(rt_size_t size, rt_size_t alignment);
void *rt_calloc(rt_size_t count, rt_size_t size);
void *rt_realloc(void *block, rt_size_t size);
void rt_free(void *block);
void rt_free_align(void *block);

#define HOOKS_BY_ADDRESS (RT_VERSION_MAJOR >= 5)

#if HOOKS_BY_ADDRESS
typedef void **hooked_block;
void rt_memory_info(rt_size_t *total, rt_size_t *used, rt_size_t *used_peak);
#else
typedef void *hooked_block;
void rt_memory_info(rt_uint32_t *total, rt_uint32_t *used, rt_uint32_t *used_peak);
#endif

void rt_malloc_sethook(void (*hook)(hooked_block block, rt_size_t size));
void rt_realloc_set_entry_hook(void (*hook)(hooked_block block, rt_size_t size));
void rt_realloc_set_exit_hook(void (*hook)(hooked_block block, rt_size_t size));
void rt_free_sethook(void (*hook)(hooked_block block));

#endif
