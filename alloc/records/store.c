#include <cairn/store.h>

const char *cairn_store_describe(cairn_store_status status) {
    switch (status) {
    case CAIRN_STORE_OK:
        return "success";
    case CAIRN_STORE_FULL:
        return "the store is full";
    case CAIRN_STORE_IO:
        return "the store had an I/O error";
    case CAIRN_STORE_DAMAGED:
        return "the stored data is damaged";
    case CAIRN_STORE_INVALID:
        return "an argument is invalid";
    }
    return "unknown status";
}

static bool is_whole_units(size_t bytes, uint32_t unit) { return (bytes & (unit - 1)) == 0; }

uint32_t cairn_store_size(cairn_store_geometry geometry) {
    const uint32_t unit = geometry.program_unit;
    if (unit == 0 || unit > CAIRN_STORE_UNIT_MAX || (unit & (unit - 1)) != 0) return 0;
    if (!is_whole_units(geometry.block_size, unit)) return 0;
    uint32_t size;
    return __builtin_mul_overflow(geometry.block_size, geometry.block_count, &size) ? 0 : size;
}

static bool holds(const cairn_store *store, uint32_t address, size_t size) {
    const uint32_t end = store->geometry.block_size * store->geometry.block_count;
    return address <= end && size <= end - address;
}

static bool can_program(const cairn_store *store, uint32_t address, size_t size) {
    const cairn_store_geometry *geometry = &store->geometry;
    return holds(store, address, size) && is_whole_units(address | size, geometry->program_unit) &&
           size <= geometry->block_size - address % geometry->block_size;
}

cairn_store_status cairn_store_read(cairn_store *store, uint32_t address, void *buffer,
                                    size_t size) {
    if (!holds(store, address, size)) return CAIRN_STORE_INVALID;
    return size ? store->calls->read(store, address, buffer, size) : CAIRN_STORE_OK;
}

cairn_store_status cairn_store_program(cairn_store *store, uint32_t address, const void *data,
                                       size_t size) {
    if (!can_program(store, address, size)) return CAIRN_STORE_INVALID;
    return size ? store->calls->program(store, address, data, size) : CAIRN_STORE_OK;
}

cairn_store_status cairn_store_erase(cairn_store *store, uint32_t block) {
    if (block >= store->geometry.block_count) return CAIRN_STORE_INVALID;
    return store->calls->erase(store, block);
}

cairn_store_status cairn_store_sync(cairn_store *store) {
    return store->calls->sync ? store->calls->sync(store) : CAIRN_STORE_OK;
}
