MEMORY {
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 1024K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 128K
}
__thread_stack_size = 4K;
__handler_stack_size = 2K;
__stack_guard_size = 1K;

__bank1_start = 0x10000000; __bank1_size = 64K; __bank1_attributes = BANK_FAST;
