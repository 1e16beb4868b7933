#include "kernel/power/nrf.h"
#include "boot/cpu.h"

static bool must_stay_on(const nrf_bank *bank, size_t offset) {
    bool retained = *bank->control & bank->power_bit << NRF_RETENTION_SHIFT;
    return retained || offset < layout_span(__ram_start, __heap_start);
}

// Masked, because a handler may set a retention bit in the same register.
static void switch_bank(const nrf_bank *bank, size_t offset, bool on) {
    uint32_t saved = cpu_mask_interrupts();
    if (on) {
        *bank->control |= bank->power_bit;
    } else if (!must_stay_on(bank, offset)) {
        *bank->control &= ~bank->power_bit;
    }
    cpu_restore_interrupts(saved);
    (void)*bank->control; // waits until the peripheral has the write
}

static void switch_banks(const void *address, size_t size, bool on) {
    size_t start = layout_span(__ram_start, address);
    for (size_t offset = start; offset < start + size;) {
        nrf_bank bank = nrf_bank_at(offset);
        switch_bank(&bank, offset, on);
        offset += bank.size;
    }
}

bool nrf_commit(void *context, void *address, size_t size) {
    (void)context;
    switch_banks(address, size, true);
    return true;
}

void nrf_decommit(void *context, void *address, size_t size) {
    (void)context;
    switch_banks(address, size, false);
}
