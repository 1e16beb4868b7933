// The banks that the memory map names are real, and have the attributes that C expects.
#include "check.h"
#include "kernel/app/pattern.h"
#include "kernel/app/require.h"
#include "kernel/banks.h"
#include <cairn/system.h>

// The addresses of the linker script's constants are their values.
extern char BANK_DMA[], BANK_FAST[], BANK_EXTERNAL[], BANK_RETAINED[], BANK_SPILL[];

static void check_constants(void) {
    const char *const volatile linked[] = {BANK_DMA, BANK_FAST, BANK_EXTERNAL, BANK_RETAINED,
                                           BANK_SPILL};
    const unsigned declared[] = {CAIRN_REGION_DMA, CAIRN_REGION_FAST, CAIRN_REGION_EXTERNAL,
                                 CAIRN_REGION_RETAINED, CAIRN_REGION_SPILL};
    for (size_t i = 0; i < COUNT_OF(linked); i++) CHECK((uintptr_t)linked[i] == declared[i]);
}

static void fill_bank(cairn_heap *heap, const ram_bank *bank) {
    size_t size = bank->size - CAIRN_REGION_MIN;
    void *block = cairn_region_alloc(heap, bank->attributes, CAIRN_ALIGNMENT, size);
    CHECK((uintptr_t)block - (uintptr_t)bank->memory < CAIRN_REGION_MIN);
    pattern_fill(block, size, bank->attributes);
    CHECK(pattern_holds(block, size, bank->attributes));
    require_sound(heap);
    free(block);
}

int main(void) {
    cairn_heap *heap = cairn_system_heap();
    check_constants();
    CHECK(banks_add(heap) == CAIRN_OK);
    unsigned count = 0;
    for (; __banks[count].size != 0; count++) fill_bank(heap, &__banks[count]);
    CHECK(banks_add(heap) == (count > 0 ? CAIRN_ERROR_OVERLAP : CAIRN_OK));
    console_printf("extra banks: %u\n", count);
    return EXIT_SUCCESS;
}
