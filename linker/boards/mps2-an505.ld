MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 4096K
    RAM (rw)   : ORIGIN = 0x38000000, LENGTH = 4096K
}
__thread_stack_size = 16K;
__handler_stack_size = 4K;
__stack_guard_size = 0;

__bank1_start = 0x80000000; __bank1_size = 16M; __bank1_attributes = BANK_DMA | BANK_EXTERNAL;
__bank2_start = 0x30000000; __bank2_size = 32K; __bank2_attributes = BANK_FAST;
