// A heap: allocate, resize and free.
//
// Unless its comment says otherwise, every call in Cairn's core
//  - is safe in interrupt handlers, inside a critical section and before main();
//  - takes a time, and masks interrupts for spans, that do not depend on the heap's size or on how
//    many blocks there are (docs/design.md has the bounds);
//  - reports misuse to the fault handler, before it changes a heap (<cairn/fault.h>).
// Sizes are in bytes. A block belongs to the caller until it is freed or a resize moves it.
#ifndef CAIRN_HEAP_H
#define CAIRN_HEAP_H

#include <cairn/status.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_ALIGNMENT 8u      // of every block
#define CAIRN_BLOCK_OVERHEAD 4u // a block takes its usable size plus this, and at least 16 bytes
#define CAIRN_REGION_MIN 1024u  // control data included; such a heap serves a 512-byte request
#define CAIRN_CONTROL_MAX 640u  // a region's control data, guards and padding take at most this
#define CAIRN_REGION_MAX (64u << 20)
#define CAIRN_HEAP_MAX (128u << 20) // over all of a heap's regions

typedef struct cairn_heap cairn_heap;

// Makes a heap, control data and all, inside `memory`, which may have any alignment. The heap owns
// that memory until the program stops using the heap; there is nothing to destroy.
// Fails, with *heap null and the memory untouched, as CAIRN_ERROR_NULL, _TOO_SMALL, _TOO_LARGE or
// _WRAPS.
cairn_status cairn_heap_init(cairn_heap **heap, void *memory, size_t size);

// Returns a block of at least `size` bytes, or null. Size zero gives a distinct, smallest block.
// A request succeeds whenever a free block half as large again exists, or the only free block fits
// it; cairn_stats.largest gives the exact limit.
void *cairn_heap_alloc(cairn_heap *heap, size_t size);

// As cairn_heap_alloc, for `count` * `size` bytes set to zero. Null if the product overflows.
void *cairn_heap_alloc_zeroed(cairn_heap *heap, size_t count, size_t size);

// As cairn_heap_alloc, at a multiple of `alignment`. Null if that is not a power of two. Above
// CAIRN_ALIGNMENT it needs room for `size` + `alignment` + 16 bytes, and gives the excess back.
void *cairn_heap_alloc_aligned(cairn_heap *heap, size_t alignment, size_t size);

// Gives a block back. Null is ignored.
void cairn_heap_free(cairn_heap *heap, void *block);

// How many bytes of `block` the caller may use: at least what was asked for. Zero for null.
size_t cairn_heap_usable_size(cairn_heap *heap, const void *block);

// Makes `block` at least `size` bytes long, keeping its contents up to the smaller of the two
// sizes, and returns its address, which may be new. Shrinking never moves or fails. Growing tries
// the free space after the block, elsewhere in the heap, and on both sides of the block together.
// On failure it returns null and the block is as it was. Copying runs with interrupts enabled.
// A null block allocates. Size zero frees a block and returns null.
void *cairn_heap_resize(cairn_heap *heap, void *block, size_t size);

// As cairn_heap_resize, and sets the bytes from `old_size` up to `size` to zero. The heap keeps
// only rounded sizes, so the caller says how many bytes are in use; a null block has none.
void *cairn_heap_resize_zeroed(cairn_heap *heap, void *block, size_t old_size, size_t size);

// As cairn_heap_resize, with the result at a multiple of `alignment`. Null if that is not a power
// of two. A block that lacks the alignment moves, even to shrink.
void *cairn_heap_resize_aligned(cairn_heap *heap, void *block, size_t alignment, size_t size);

// Called when a request is about to be refused, with its `size` rounded up to a usable size, in the
// caller's context and with the caller's interrupt mask. It may use the heap. True asks for another
// try, and the hook is called again if that fails too. A request that the hook itself makes can
// call it again. Requests that no heap could serve (overflowing, or past CAIRN_REGION_MAX) are
// refused without it.
typedef bool cairn_oom_hook(void *context, cairn_heap *heap, size_t size);

// Installs the out-of-memory hook; null removes it.
void cairn_heap_set_oom_hook(cairn_heap *heap, cairn_oom_hook *hook, void *context);

#ifdef __cplusplus
}
#endif
#endif
