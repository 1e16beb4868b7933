#include "power_model.h"

const model_bank model_banks[] = {{0x20000000, 0x2000, 0x524, 1},
                                  {0x20002000, 0x2000, 0x524, 2},
                                  {0x20004000, 0x2000, 0x554, 1},
                                  {0x20006000, 0x2000, 0x554, 2}};
const size_t model_bank_count = sizeof model_banks / sizeof *model_banks;
