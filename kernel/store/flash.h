// A store in the chip's own flash, on a board that sets BOARD_FLASH_STORE.
//
// The core stalls while the flash is programmed or erased, and so do interrupts that run from it.
// Every program and erase is read back, and is CAIRN_STORE_IO if it did not take.
#ifndef KERNEL_STORE_FLASH_H
#define KERNEL_STORE_FLASH_H

#include <cairn/store.h>

typedef struct flash_store {
    cairn_store store;
    uintptr_t start;
} flash_store;

// How many whole blocks lie between the image and the end of flash.
uint32_t flash_store_spare_blocks(void);

// Makes a store of `count` blocks that ends `above` blocks below the end of flash, so that it stays
// in place when the image grows. Leaves their contents alone. Returns &self->store, or null if
// `count` is zero or the blocks are not all spare.
cairn_store *flash_store_init(flash_store *self, uint32_t count, uint32_t above);

#endif
