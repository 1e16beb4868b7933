// What newlib asks of a system: output and exit by semihosting, and refusals for the rest. The C
// library's calls come after link-time optimisation, so each is marked as used.
#include <stddef.h>
#include <stdint.h>

#define SYSCALL __attribute__((used))
#define REFUSED(name)                                                                              \
    SYSCALL int name(void) { return -1; }

enum { SYS_WRITEC = 0x03, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

static void semihost(uint32_t operation, const void *argument) {
    register uint32_t r0 __asm__("r0") = operation;
    register const void *r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

SYSCALL int _write(int file, const char *bytes, size_t count) {
    (void)file;
    for (size_t i = 0; i < count; i++) semihost(SYS_WRITEC, &bytes[i]);
    return (int)count;
}

SYSCALL _Noreturn void _exit(int status) {
    const int block[] = {APPLICATION_EXIT, status};
    for (;;) semihost(SYS_EXIT_EXTENDED, block);
}

REFUSED(_close)
REFUSED(_fstat)
REFUSED(_getpid)
REFUSED(_gettimeofday)
REFUSED(_isatty)
REFUSED(_kill)
REFUSED(_lseek)
REFUSED(_read)

SYSCALL void _fini(void) {}
SYSCALL void *__dso_handle;
