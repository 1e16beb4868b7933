MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 64K
}
__thread_stack_size = 4K;
__handler_stack_size = 2K;
__stack_guard_size = 1K;
