#include <cairn/copy.h>

void *cairn_gather(cairn_allocator *allocator, const cairn_bytes *runs, size_t count,
                   size_t *length) {
    if (length) *length = 0;
    size_t size = sizeof "";
    for (size_t i = 0; i < count; i++)
        if (__builtin_add_overflow(size, runs[i].size, &size)) return NULL;
    char *const copy = cairn_alloc(allocator, size);
    if (!copy) return NULL;

    size_t copied = 0;
    for (size_t i = 0; i < count; i++) {
        if (runs[i].size != 0) __builtin_memcpy(copy + copied, runs[i].start, runs[i].size);
        copied += runs[i].size;
    }
    copy[copied] = '\0';
    if (length) *length = copied;
    return copy;
}

void *cairn_duplicate(cairn_allocator *allocator, const void *start, size_t size) {
    return cairn_gather(allocator, &(cairn_bytes){start, size}, 1, NULL);
}
