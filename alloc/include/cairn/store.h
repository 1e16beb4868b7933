// A store: memory outside the heap, reached by read, program, erase and sync, under the rules of
// NOR flash. Addresses count bytes from the start of the store.
//
// Erasing a block sets all its bytes to CAIRN_STORE_ERASED. Each program unit may then be
// programmed once, in any order, until the block is erased again. A block holds anything at all
// before its first erase, and so do the bytes that a failed program or erase was to change. A store
// has no lock and its calls may be slow: use it from one thread, and never in an interrupt.
#ifndef CAIRN_STORE_H
#define CAIRN_STORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_STORE_ERASED 0xffu
#define CAIRN_STORE_UNIT_MAX 32u

typedef enum cairn_store_status {
    CAIRN_STORE_OK,
    CAIRN_STORE_FULL,    // no room for the data
    CAIRN_STORE_IO,      // the device failed
    CAIRN_STORE_DAMAGED, // what was read is not what was written
    CAIRN_STORE_INVALID, // an argument breaks a rule of the call, which did nothing
} cairn_store_status;

// A constant phrase in lower case, for any value.
const char *cairn_store_describe(cairn_store_status status);

typedef struct cairn_store_geometry {
    uint32_t program_unit; // bytes: a power of two, up to CAIRN_STORE_UNIT_MAX
    uint32_t block_size;   // bytes that one erase clears: a multiple of the unit
    uint32_t block_count;
} cairn_store_geometry;

// The bytes in such a store. Zero if it breaks a rule above, or reaches 4 GiB.
uint32_t cairn_store_size(cairn_store_geometry geometry);

typedef struct cairn_store cairn_store;

// A driver. Its arguments have passed the checks of the namesakes below, and no size is zero.
// Buffers have any alignment. `sync` is null if programs and erases last as soon as they return.
typedef struct cairn_store_calls {
    cairn_store_status (*read)(cairn_store *self, uint32_t address, void *buffer, size_t size);
    cairn_store_status (*program)(cairn_store *self, uint32_t address, const void *data,
                                  size_t size);
    cairn_store_status (*erase)(cairn_store *self, uint32_t block);
    cairn_store_status (*sync)(cairn_store *self);
} cairn_store_calls;

// The first member of every store's own structure.
struct cairn_store {
    const cairn_store_calls *calls;
    cairn_store_geometry geometry; // one for which cairn_store_size is not zero
};

// Each of these returns CAIRN_STORE_INVALID for a range or block that is not all in the store, and
// otherwise what the driver says: CAIRN_STORE_IO, or CAIRN_STORE_DAMAGED if it can tell.

// Reads any range. It sees every earlier program and erase, synced or not.
cairn_store_status cairn_store_read(cairn_store *store, uint32_t address, void *buffer,
                                    size_t size);

// Programs erased units. Also invalid unless the range is whole units, within one block.
cairn_store_status cairn_store_program(cairn_store *store, uint32_t address, const void *data,
                                       size_t size);

cairn_store_status cairn_store_erase(cairn_store *store, uint32_t block);

// Returns once every earlier program and erase is as lasting as this store can make it.
cairn_store_status cairn_store_sync(cairn_store *store);

// A store in RAM, such as a slow external bank or one that is retained over a reset.
typedef struct cairn_ram_store {
    cairn_store store;
    unsigned char *memory;
} cairn_ram_store;

// Makes a store of as many whole blocks as `memory` holds, with a program unit of one byte, and
// leaves their contents alone. Returns &self->store, or null if the memory is null, wraps, or holds
// no block.
cairn_store *cairn_ram_store_init(cairn_ram_store *self, void *memory, size_t size,
                                  uint32_t block_size);

#ifdef __cplusplus
}
#endif
#endif
