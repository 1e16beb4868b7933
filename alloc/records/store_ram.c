#include <cairn/store.h>

static unsigned char *bytes_at(cairn_store *store, uint32_t address) {
    return ((cairn_ram_store *)store)->memory + address;
}

static cairn_store_status ram_read(cairn_store *store, uint32_t address, void *buffer,
                                   size_t size) {
    __builtin_memcpy(buffer, bytes_at(store, address), size);
    return CAIRN_STORE_OK;
}

static cairn_store_status ram_program(cairn_store *store, uint32_t address, const void *data,
                                      size_t size) {
    __builtin_memcpy(bytes_at(store, address), data, size);
    return CAIRN_STORE_OK;
}

static cairn_store_status ram_erase(cairn_store *store, uint32_t block) {
    const uint32_t size = store->geometry.block_size;
    __builtin_memset(bytes_at(store, block * size), CAIRN_STORE_ERASED, size);
    return CAIRN_STORE_OK;
}

cairn_store *cairn_ram_store_init(cairn_ram_store *self, void *memory, size_t size,
                                  uint32_t block_size) {
    static const cairn_store_calls calls = {ram_read, ram_program, ram_erase, NULL};
    if (!memory || size > UINTPTR_MAX - (uintptr_t)memory) return NULL;
    if (block_size == 0 || size < block_size) return NULL;

    const uint32_t addressable = (uint32_t)size == size ? (uint32_t)size : UINT32_MAX;
    *self = (cairn_ram_store){{&calls, {1, block_size, addressable / block_size}}, memory};
    return &self->store;
}
