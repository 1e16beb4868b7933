// A store in a file of the semihosting host. The file holds the store's bytes and nothing else.
//
// Each write reaches the host's operating system at once, so it survives the end of the emulator.
// Semihosting has no call to flush it to the disk.
#ifndef KERNEL_STORE_FILE_H
#define KERNEL_STORE_FILE_H

#include <cairn/store.h>

typedef struct file_store {
    cairn_store store;
    int handle;
} file_store;

// Both return CAIRN_STORE_INVALID for a bad geometry or one of 2 GiB or more, and CAIRN_STORE_IO if
// there is no host or it refuses. After any error there is nothing to close.

// Makes the file, or replaces it, with every block erased.
cairn_store_status file_store_create(file_store *self, const char *path,
                                     cairn_store_geometry geometry);

// Opens the file without changing it. CAIRN_STORE_DAMAGED if its length is not the store's size.
cairn_store_status file_store_open(file_store *self, const char *path,
                                   cairn_store_geometry geometry);

void file_store_close(file_store *self);

#endif
