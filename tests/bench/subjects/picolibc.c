// What picolibc's start-up code and lock stubs would have supplied.
#include <stdint.h>

char __lock___libc_recursive_mutex;

// The thread's control block, then errno.
__attribute__((used)) static uint32_t thread_storage[4];

// The ABI lets this change only r0.
__attribute__((naked)) void __aeabi_read_tp(void) {
    __asm__("ldr r0, =thread_storage\n\tbx lr\n\t.ltorg");
}
