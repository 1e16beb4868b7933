MEMORY {
    FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 512K
    RAM (rw)   : ORIGIN = 0x31000000, LENGTH = 4096K
}
__thread_stack_size = 16K;
__handler_stack_size = 4K;
__stack_guard_size = 0;

__bank1_start = 0x60000000; __bank1_size = 16M; __bank1_attributes = BANK_DMA | BANK_EXTERNAL;
__bank2_start = 0x30000000; __bank2_size = 512K; __bank2_attributes = BANK_FAST;
