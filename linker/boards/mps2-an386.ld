MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 4096K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 4096K
}
__thread_stack_size = 16K;
__handler_stack_size = 4K;
__stack_guard_size = 1K;
