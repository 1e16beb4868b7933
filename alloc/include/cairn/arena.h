// An arena: cuts blocks one after another from chunks of its parent, and frees them in bulk.
//
// Not safe in interrupts, nor between threads, unless one of them has it to itself.
// Allocation takes constant time, besides the parent's when a chunk runs out. Freeing, resizing and
// asking a size search the chunks, newest first. Freeing or shrinking a block makes its room
// available again only if it is the last one, and newer than every open frame.
// A foreign or misaligned pointer is a fault, and so is a freed one until its memory is used again.
#ifndef CAIRN_ARENA_H
#define CAIRN_ARENA_H

#include <cairn/allocator.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_ARENA_BLOCK_OVERHEAD 4u // a block takes its size plus this, rounded up to 8
#define CAIRN_ARENA_CHUNK_OVERHEAD 12u

// Only `allocator` is public.
typedef struct cairn_arena {
    cairn_allocator allocator;
    char *limit; // of the newest chunk
    size_t room; // left below it
    char *floor; // where that room began at the innermost mark
    struct cairn_arena_chunk *chunk;
    size_t chunk_size;
    size_t depth;
} cairn_arena;

// The members are private.
typedef struct cairn_arena_frame {
    struct cairn_arena_chunk *chunk;
    char *top, *floor;
    size_t depth;
} cairn_arena_frame;

// Returns &arena->allocator. The arena asks `parent` for `chunk_size` bytes whenever it needs room,
// or for more if the block would not fit. What was left of the chunk before goes unused.
cairn_allocator *cairn_arena_init(cairn_arena *arena, cairn_allocator *parent, size_t chunk_size);

// cairn_alloc, without the indirect call.
void *cairn_arena_alloc(cairn_arena *arena, size_t size);

// Opens a frame. Frames nest, and take no memory from the arena.
cairn_arena_frame cairn_arena_mark(cairn_arena *arena);

// Frees every block that was allocated, or moved by a resize, since the mark, and gives the chunks
// taken since then back to the parent. Closes the frame and those inside it. Releasing a frame
// twice is a CAIRN_FAULT_NOT_LIVE, and so is releasing one that closed with an outer frame, until
// new frames nest as deep and the arena has grown back to its mark.
void cairn_arena_release(cairn_arena *arena, cairn_arena_frame *frame);

// Frees every block, closes every frame and gives every chunk back. The arena may be used again.
void cairn_arena_destroy(cairn_arena *arena);

#ifdef __cplusplus
}
#endif
#endif
