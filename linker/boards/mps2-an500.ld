MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4096K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 4096K
}
__thread_stack_size = 16K;
__handler_stack_size = 4K;
__stack_guard_size = 1K;

__bank1_start = 0x60000000; __bank1_size = 16M; __bank1_attributes = BANK_DMA | BANK_EXTERNAL;
