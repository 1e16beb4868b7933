// The nRF52840: eight registers for two banks of 4 KiB each, then one for six banks of 32 KiB.
#include "boot/cpu.h"
#include "kernel/power/nrf.h"

#define RAM_POWER(block) (NRF_POWER + 0x900 + 16 * (block))
#define SMALL_BANK 4096u
#define SMALL_BANK_COUNT 16u
#define LARGE_BANK 32768u
#define LARGE_BLOCK 8

static const cairn_page_group banks[] = {{SMALL_BANK, SMALL_BANK_COUNT}, {LARGE_BANK, 6}};
const cairn_pages ram_power_pages = NRF_PAGES(banks);

nrf_bank nrf_bank_at(size_t offset) {
    size_t number = offset / SMALL_BANK;
    if (number < SMALL_BANK_COUNT) {
        return (nrf_bank){&REGISTER(RAM_POWER(number / 2)), 1u << number % 2, SMALL_BANK};
    }
    number = (offset - SMALL_BANK_COUNT * SMALL_BANK) / LARGE_BANK;
    return (nrf_bank){&REGISTER(RAM_POWER(LARGE_BLOCK)), 1u << number, LARGE_BANK};
}

// Sets the power bits, from the last block down, and leaves the retention bits alone.
__attribute__((naked)) void ram_power_all_on(void) {
    // clang-format off
    __asm__("ldr r0, =" TEXT(RAM_POWER(LARGE_BLOCK)) "\n\t"
            "ldr r3, =" TEXT(RAM_POWER(0)) "\n\t"
            "movs r2, #0x3F\n"
            "1:\tldr r1, [r0]\n\t"
            "orrs r1, r2\n\t"
            "str r1, [r0], #-16\n\t"
            "movs r2, #3\n\t"
            "cmp r0, r3\n\t"
            "bhs 1b\n\t"
            "ldr r1, [r3]\n\t" // waits until the peripheral has the writes
            "bx lr\n\t"
            ".ltorg");
    // clang-format on
}
