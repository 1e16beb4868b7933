// Memory for a test case, with guard bytes around every piece.
#ifndef ARENA_H
#define ARENA_H

#include <stddef.h>
#include <stdint.h>

#define ARENA_JUNK 0xA5u // what the first 4 KiB of a new piece hold

// Returns `size` bytes that start `offset` past a multiple of `alignment`. Skips the case if the
// machine lacks them.
uint8_t *arena_take_at(size_t size, size_t alignment, size_t offset);

// As arena_take_at, 8-aligned.
void *arena_take(size_t size);

// `wanted`, or as much as leaves a little for the test's own records.
size_t arena_up_to(size_t wanted);

// Checks every guard and takes all pieces back. The end of a case does the same.
void arena_release(void);

#endif
