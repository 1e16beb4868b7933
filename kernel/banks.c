#include "kernel/banks.h"

cairn_status banks_add(cairn_heap *heap) {
    for (const ram_bank *bank = __banks; bank->size != 0; bank++) {
        cairn_status status = cairn_region_add(heap, bank->memory, bank->size, bank->attributes);
        if (status != CAIRN_OK) return status;
    }
    return CAIRN_OK;
}
