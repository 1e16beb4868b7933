// For keys and secrets: sets memory to zero before the parent gets it back, when a block is freed,
// shrunk or moved. The compiler cannot remove the stores.
//
// Safe in interrupts if the parent is. Clearing takes a time proportional to the size, unmasked.
// A block that grows past its usable size always moves, so both copies must fit at once.
// Freeing in bulk goes past the layers above: put this one below an arena, a pool or books to clear
// their chunks, and above them to clear each block.
#ifndef CAIRN_WIPE_H
#define CAIRN_WIPE_H

#include <cairn/allocator.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct cairn_wipe {
    cairn_allocator allocator;
} cairn_wipe;

// Returns &wipe->allocator.
cairn_allocator *cairn_wipe_init(cairn_wipe *wipe, cairn_allocator *parent);

#ifdef __cplusplus
}
#endif
#endif
