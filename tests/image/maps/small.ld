MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 128K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 8K
}
__thread_stack_size = 1K;
__handler_stack_size = 1K;
__stack_guard_size = 0;
