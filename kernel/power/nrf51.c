// The nRF51: up to four banks of 8 KiB, two to a register.
#include "boot/cpu.h"
#include "kernel/power/nrf.h"

#define RAMON (NRF_POWER + 0x524)
#define RAMONB (NRF_POWER + 0x554)
#define BANK_SIZE 8192u

static const cairn_page_group banks[] = {{BANK_SIZE, 4}};
const cairn_pages ram_power_pages = NRF_PAGES(banks);

nrf_bank nrf_bank_at(size_t offset) {
    size_t number = offset / BANK_SIZE;
    return (nrf_bank){&REGISTER(number < 2 ? RAMON : RAMONB), 1u << number % 2, BANK_SIZE};
}

// Sets the two power bits of a register, and leaves its retention bits alone.
#define POWER_BOTH(control)                                                                        \
    "ldr r0, =" TEXT(control) "\n\tldr r1, [r0]\n\torrs r1, r2\n\tstr r1, [r0]\n\t"

__attribute__((naked)) void ram_power_all_on(void) {
    // clang-format off
    __asm__(".syntax unified\n\t"
            "movs r2, #3\n\t"
            POWER_BOTH(RAMON)
            POWER_BOTH(RAMONB)
            "ldr r1, [r0]\n\t" // waits until the peripheral has the writes
            "bx lr\n\t"
            ".ltorg");
    // clang-format on
}
