// Copying bytes into a new block of any allocator. Safe in interrupts if the allocator is.
//
// Each copy is followed by a NUL that its length does not count, so a copy of text is a string.
// The result is null if the allocator refuses or the size overflows. cairn_free gives it back.
#ifndef CAIRN_COPY_H
#define CAIRN_COPY_H

#include <cairn/allocator.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cairn_bytes {
    const void *start; // may be null if the size is zero
    size_t size;
} cairn_bytes;

void *cairn_duplicate(cairn_allocator *allocator, const void *start, size_t size);

// Joins `count` runs in order. Unless it is null, *length gets their total size, or zero on
// failure.
void *cairn_gather(cairn_allocator *allocator, const cairn_bytes *runs, size_t count,
                   size_t *length);

#ifdef __cplusplus
}
#endif
#endif
