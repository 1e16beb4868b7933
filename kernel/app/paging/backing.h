// The store that the command pages to: the chip's flash if it has a driver, or else a file.
#ifndef KERNEL_APP_PAGING_BACKING_H
#define KERNEL_APP_PAGING_BACKING_H

#include <cairn/store.h>

#define BACKING_BLOCKS 216u // of 1 KiB

extern const char backing_name[];

// Null if there is no room for it. It lasts until the program exits.
cairn_store *backing_open(void);

#endif
