MEMORY {
    FLASH (rx) : ORIGIN = 0x08000000, LENGTH = 128K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 8K
}
__thread_stack_size = 1536;
__handler_stack_size = 768;
__stack_guard_size = 0;
