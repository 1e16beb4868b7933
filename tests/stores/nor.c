#include "nor.h"
#include "test.h"

#include <string.h>

static uint32_t next_noise(nor_store *self) {
    self->noise = self->noise * 1664525u + 1013904223u;
    return self->noise >> 16;
}

static void fill_with_noise(nor_store *self, uint8_t *bytes, size_t size) {
    for (size_t i = 0; i < size; i++) bytes[i] = (uint8_t)next_noise(self);
}

static bool fails_now(nor_store *self) {
    if (self->broken) return true;
    if (self->fail_in == 0 || --self->fail_in != 0) return false;
    self->broken = self->stays_broken;
    return true;
}

// Returns whether all the units were erased before.
static bool mark_units(nor_store *self, uint32_t address, size_t size, bool erased) {
    const uint32_t unit = self->store.geometry.program_unit;
    const size_t end = (address + size) / unit;
    bool were_erased = true;
    for (size_t i = address / unit; i < end; i++) {
        const uint8_t bit = (uint8_t)(1u << i % 8);
        uint8_t *const bits = &self->erased[i / 8];
        were_erased = were_erased && (*bits & bit);
        *bits = (uint8_t)(erased ? *bits | bit : *bits & ~bit);
    }
    return were_erased;
}

static cairn_store_status nor_read(cairn_store *store, uint32_t address, void *buffer,
                                   size_t size) {
    nor_store *const self = (nor_store *)store;
    self->reads++;
    if (fails_now(self)) {
        fill_with_noise(self, buffer, size);
        return CAIRN_STORE_IO;
    }
    memcpy(buffer, self->bytes + address, size);
    return CAIRN_STORE_OK;
}

static cairn_store_status nor_program(cairn_store *store, uint32_t address, const void *data,
                                      size_t size) {
    nor_store *const self = (nor_store *)store;
    self->programs++;
    if (self->broken) return CAIRN_STORE_IO;
    if (!mark_units(self, address, size, false)) test_fail("programmed a unit that is not erased");

    uint8_t *const bytes = memcpy(self->bytes + address, data, size);
    if (!fails_now(self)) return CAIRN_STORE_OK;
    const size_t torn = next_noise(self) % size;
    bytes[torn] |= (uint8_t)next_noise(self);
    memset(bytes + torn + 1, CAIRN_STORE_ERASED, size - torn - 1);
    return CAIRN_STORE_IO;
}

static cairn_store_status nor_erase(cairn_store *store, uint32_t block) {
    nor_store *const self = (nor_store *)store;
    self->erases++;
    if (self->broken) return CAIRN_STORE_IO;
    self->wear[block]++;

    const uint32_t size = store->geometry.block_size, address = block * size;
    const bool fails = fails_now(self);
    mark_units(self, address, size, !fails);
    uint8_t *const bytes = self->bytes + address;
    if (fails) {
        for (uint32_t i = 0; i < size; i++) bytes[i] |= (uint8_t)next_noise(self);
        return CAIRN_STORE_IO;
    }
    memset(bytes, CAIRN_STORE_ERASED, size);
    return CAIRN_STORE_OK;
}

static cairn_store_status nor_sync(cairn_store *store) {
    nor_store *const self = (nor_store *)store;
    self->syncs++;
    return fails_now(self) ? CAIRN_STORE_IO : CAIRN_STORE_OK;
}

cairn_store *nor_init(nor_store *self, cairn_store_geometry geometry, void *memory) {
    static const cairn_store_calls calls = {nor_read, nor_program, nor_erase, nor_sync};
    const uint32_t size = cairn_store_size(geometry);
    EXPECT(size != 0);
    memset(memory, 0, NOR_MEMORY(geometry.program_unit, geometry.block_size, geometry.block_count));
    *self = (nor_store){.store = {&calls, geometry}, .wear = memory};
    self->bytes = (uint8_t *)(self->wear + geometry.block_count);
    self->erased = self->bytes + size;
    fill_with_noise(self, self->bytes, size);
    return &self->store;
}
