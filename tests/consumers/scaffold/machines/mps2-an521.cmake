# Its first core has neither the FPU nor the DSP instructions.
set(CPU_FLAGS -mthumb -mcpu=cortex-m33+nodsp -mfloat-abi=soft)
set(FLASH 0x10000000)
set(FLASH_SIZE 4M)
set(RAM 0x38000000)
set(RAM_SIZE 256K)
