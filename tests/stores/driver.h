// What every store's driver must do.
#ifndef TESTS_STORES_DRIVER_H
#define TESTS_STORES_DRIVER_H

#include <cairn/store.h>

// Overwrites the store, which has at least three blocks, each a multiple of 256 bytes.
void driver_check(cairn_store *store);

#endif
