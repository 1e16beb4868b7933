// The nRF51's flash controller: pages of 1 KiB, programmed a word at a time. A SoftDevice owns this
// controller while it is enabled, so the two cannot be used together.
#include "boot/cpu.h"
#include "boot/layout.h"
#include "kernel/store/flash.h"
#include <string.h>

#define NVMC 0x4001E000u
#define NVMC_READY REGISTER(NVMC + 0x400)
#define NVMC_CONFIG REGISTER(NVMC + 0x504)
#define NVMC_ERASEPAGE REGISTER(NVMC + 0x508)

#define PAGE_SIZE 1024u
#define WORD_SIZE 4u

typedef enum flash_mode { MODE_READ, MODE_WRITE, MODE_ERASE } flash_mode;

static void wait_until_ready(void) {
    cpu_synchronize();
    while ((NVMC_READY & 1) == 0) continue;
}

static void set_mode(flash_mode mode) {
    NVMC_CONFIG = mode;
    wait_until_ready();
}

static uintptr_t locate(const cairn_store *store, uint32_t address) {
    return ((const flash_store *)store)->start + address;
}

static cairn_store_status read_flash(cairn_store *store, uint32_t address, void *buffer,
                                     size_t size) {
    memcpy(buffer, (const void *)locate(store, address), size);
    return CAIRN_STORE_OK;
}

static bool program_word(uintptr_t target, const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    REGISTER(target) = word;
    wait_until_ready();
    return REGISTER(target) == word;
}

static cairn_store_status program_flash(cairn_store *store, uint32_t address, const void *data,
                                        size_t size) {
    const uintptr_t target = locate(store, address);
    size_t done = 0;
    set_mode(MODE_WRITE);
    while (done < size && program_word(target + done, (const uint8_t *)data + done)) {
        done += WORD_SIZE;
    }
    set_mode(MODE_READ);
    return done == size ? CAIRN_STORE_OK : CAIRN_STORE_IO;
}

static cairn_store_status erase_flash(cairn_store *store, uint32_t block) {
    const uintptr_t page = locate(store, block * PAGE_SIZE);
    set_mode(MODE_ERASE);
    NVMC_ERASEPAGE = page;
    wait_until_ready();
    set_mode(MODE_READ);
    for (uint32_t offset = 0; offset < PAGE_SIZE; offset += WORD_SIZE) {
        if (REGISTER(page + offset) != UINT32_MAX) return CAIRN_STORE_IO;
    }
    return CAIRN_STORE_OK;
}

uint32_t flash_store_spare_blocks(void) {
    return layout_span(__flash_end, __flash_limit) / PAGE_SIZE;
}

cairn_store *flash_store_init(flash_store *self, uint32_t count, uint32_t above) {
    static const cairn_store_calls calls = {read_flash, program_flash, erase_flash, NULL};
    const uint32_t spare = flash_store_spare_blocks();
    if (count == 0 || count > spare || above > spare - count) return NULL;
    const uintptr_t start = (uintptr_t)__flash_limit - (count + above) * PAGE_SIZE;
    *self = (flash_store){{&calls, {WORD_SIZE, PAGE_SIZE, count}}, start};
    return &self->store;
}
