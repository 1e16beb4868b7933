// A RAM power driver against a model of its registers, in which a bank that is off loses its data.
#include "boot/cpu.h"
#include "boot/layout.h"
#include "check.h"
#include "kernel/app/require.h"
#include "kernel/app/workload.h"
#include "kernel/ram_power.h"
#include "kernel/restart.h"
#include "power_model.h"
#include <cairn/inspect.h>
#include <cairn/system.h>

#define LOST 0xA5
#define RETENTION_SHIFT 16
#define REGISTERS_SIZE 0x1000u
#define SECOND_BOOT 0x5EC0B007u
#define FOR_EACH_BANK                                                                              \
    for (const model_bank *bank = model_banks; bank < model_banks + model_bank_count; bank++)

__attribute__((section(".noinit"))) static uint32_t boot_mark;
__attribute__((section(".noinit"))) static size_t off_at_last_power_on;

static volatile uint32_t *control(const model_bank *bank) {
    return &REGISTER(NRF_POWER + bank->control);
}

static bool is_on(const model_bank *bank) { return *control(bank) & bank->power_bit; }
static void retain(const model_bank *bank) { *control(bank) |= bank->power_bit << RETENTION_SHIFT; }

static size_t count_off(void) {
    size_t count = 0;
    FOR_EACH_BANK count += !is_on(bank);
    return count;
}

static bool has_statics(const model_bank *bank) { return bank->start < (uintptr_t)__heap_start; }

static bool within(const model_bank *bank, const void *address, size_t size) {
    return bank->start - (uintptr_t)address < size;
}

// Clears the bits that the model knows, and must then find every register zero.
static void require_no_stray_bits(void) {
    FOR_EACH_BANK *control(bank) &= ~(bank->power_bit | bank->power_bit << RETENTION_SHIFT);
    for (uint32_t at = 0; at < REGISTERS_SIZE; at += 4) CHECK(REGISTER(NRF_POWER + at) == 0);
}

// The linker sends every call of ram_power_all_on here, the one from reset included.
void __real_ram_power_all_on(void);
void __wrap_ram_power_all_on(void) {
    off_at_last_power_on = count_off();
    __real_ram_power_all_on();
}

static void power_down(const model_bank *bank) {
    ram_power_pages.decommit(ram_power_pages.context, (void *)bank->start, bank->size);
}

// The model's memory starts as zeros: every bank off.
static void test_boot(void) {
    CHECK(off_at_last_power_on == model_bank_count && count_off() == 0);
    require_no_stray_bits();
}

static void test_restart(void) {
    if (boot_mark == SECOND_BOOT) {
        CHECK(off_at_last_power_on == 0);
        CHECK(*control(model_banks) >> RETENTION_SHIFT == model_banks->power_bit);
        return;
    }
    boot_mark = SECOND_BOOT;
    retain(model_banks);
    FOR_EACH_BANK power_down(bank);
    CHECK(count_off() > 0);
    kernel_restart();
}

static void test_each_bank(void) {
    FOR_EACH_BANK {
        power_down(bank);
        CHECK(is_on(bank) == has_statics(bank) && count_off() == !has_statics(bank));
        CHECK(ram_power_pages.commit(ram_power_pages.context, (void *)bank->start, bank->size));
        CHECK(count_off() == 0);
        retain(bank);
        power_down(bank);
        CHECK(count_off() == 0);
    }
    require_no_stray_bits();
}

static bool checked_commit(void *context, void *address, size_t size) {
    FOR_EACH_BANK {
        for (size_t i = 0; within(bank, address, size) && i < bank->size; i++) {
            CHECK(((const uint8_t *)bank->start)[i] == LOST);
        }
    }
    bool done = ram_power_pages.commit(context, address, size);
    FOR_EACH_BANK CHECK(is_on(bank) || !within(bank, address, size));
    return done;
}

static void lossy_decommit(void *context, void *address, size_t size) {
    size_t off = count_off(), bytes = 0;
    ram_power_pages.decommit(context, address, size);
    FOR_EACH_BANK {
        if (!within(bank, address, size)) continue;
        CHECK(!is_on(bank));
        memset((void *)bank->start, LOST, bank->size);
        off++;
        bytes += bank->size;
    }
    CHECK(count_off() == off && bytes == size);
}

static void require_agreement(cairn_heap *heap) {
    FOR_EACH_BANK CHECK(is_on(bank) == cairn_pages_is_committed(heap, (void *)bank->start));
    require_sound(heap);
}

static void test_heap(void) {
    static cairn_pages modelled;
    modelled = ram_power_pages;
    modelled.commit = checked_commit;
    modelled.decommit = lossy_decommit;
    cairn_heap *heap = cairn_system_heap();
    require_pages(heap, &modelled);

    for (int round = 0; round < 3; round++) {
        cairn_pages_trim(heap);
        size_t off_when_idle = count_off();
        require_agreement(heap);
        workload_grow(cairn_heap_stats(heap).free * 2 / 3);
        CHECK(count_off() < off_when_idle);
        workload_shrink();
        cairn_pages_trim(heap);
        require_agreement(heap);
        workload_finish();
    }
    cairn_pages_trim(heap);
    console_printf("%u of %u banks are off\n", (unsigned)count_off(), (unsigned)model_bank_count);
}

int main(int argc, char **argv) {
    static const named_case cases[] = {{"boot", test_boot},
                                       {"restart", test_restart},
                                       {"each_bank", test_each_bank},
                                       {"heap", test_heap}};
    (void)argc;
    return run_case(cases, COUNT_OF(cases), argv[1]);
}
