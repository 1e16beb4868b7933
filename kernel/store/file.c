#include "kernel/store/file.h"
#include "kernel/semihost.h"
#include <limits.h>
#include <string.h>

static int handle_of(const cairn_store *store) { return ((const file_store *)store)->handle; }
static cairn_store_status io_status(bool done) { return done ? CAIRN_STORE_OK : CAIRN_STORE_IO; }

static cairn_store_status read_file(cairn_store *store, uint32_t address, void *buffer,
                                    size_t size) {
    const int handle = handle_of(store);
    return io_status(semihost_seek(handle, address) && semihost_read(handle, buffer, size) == size);
}

static cairn_store_status program_file(cairn_store *store, uint32_t address, const void *data,
                                       size_t size) {
    const int handle = handle_of(store);
    return io_status(semihost_seek(handle, address) && semihost_write(handle, data, size));
}

static cairn_store_status erase_file(cairn_store *store, uint32_t block) {
    uint8_t erased[128];
    memset(erased, CAIRN_STORE_ERASED, sizeof erased);
    uint32_t left = store->geometry.block_size;
    bool done = semihost_seek(handle_of(store), block * left);
    while (done && left != 0) {
        const uint32_t part = left < sizeof erased ? left : sizeof erased;
        done = semihost_write(handle_of(store), erased, part);
        left -= part;
    }
    return io_status(done);
}

static cairn_store_status attach(file_store *self, const char *path, semihost_mode mode,
                                 cairn_store_geometry geometry) {
    static const cairn_store_calls calls = {read_file, program_file, erase_file, NULL};
    const uint32_t size = cairn_store_size(geometry);
    if (size == 0 || size > INT_MAX) return CAIRN_STORE_INVALID;
    *self = (file_store){{&calls, geometry}, semihost_open(path, mode)};
    return io_status(self->handle != -1);
}

cairn_store_status file_store_create(file_store *self, const char *path,
                                     cairn_store_geometry geometry) {
    cairn_store_status status = attach(self, path, SEMIHOST_CREATE, geometry);
    for (uint32_t block = 0; block < geometry.block_count && status == CAIRN_STORE_OK; block++) {
        status = erase_file(&self->store, block);
        if (status != CAIRN_STORE_OK) file_store_close(self);
    }
    return status;
}

cairn_store_status file_store_open(file_store *self, const char *path,
                                   cairn_store_geometry geometry) {
    const cairn_store_status status = attach(self, path, SEMIHOST_UPDATE, geometry);
    if (status != CAIRN_STORE_OK) return status;
    const int length = semihost_length(self->handle);
    if (length == (int)cairn_store_size(geometry)) return CAIRN_STORE_OK;
    file_store_close(self);
    return length == -1 ? CAIRN_STORE_IO : CAIRN_STORE_DAMAGED;
}

void file_store_close(file_store *self) {
    semihost_close(self->handle);
    self->handle = -1;
}
