/* The largest nRF51, with four banks. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
    RAM (rw)   : ORIGIN = 0x20000000, LENGTH = 32K
}
__thread_stack_size = 2K;
__handler_stack_size = 1K;
__stack_guard_size = 1K;
