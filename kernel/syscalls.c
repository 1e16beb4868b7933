// What newlib asks of a system. Its streams reach the console; files are in kernel/file.h.
#define _DEFAULT_SOURCE // for S_IFCHR
#include "boot/cpu.h"
#include "boot/layout.h"
#include "kernel/console.h"
#include "kernel/exit.h"
#include "kernel/fault.h"
#include "kernel/semihost.h"
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static int fail(int cause) {
    errno = cause;
    return -1;
}

int _write(int file, const void *data, size_t size) {
    if (file != STDOUT_FILENO && file != STDERR_FILENO) return fail(EBADF);
    console_write(file == STDOUT_FILENO ? CONSOLE_OUT : CONSOLE_ERROR, data, size);
    return (int)size;
}

int _read(int file, void *buffer, size_t size) {
    (void)buffer, (void)size;
    return file == STDIN_FILENO ? 0 : fail(EBADF);
}

int _isatty(int file) { return file >= STDIN_FILENO && file <= STDERR_FILENO; }

int _close(int file) { return _isatty(file) ? 0 : fail(EBADF); }

int _fstat(int file, struct stat *status) {
    *status = (struct stat){.st_mode = S_IFCHR};
    return _isatty(file) ? 0 : fail(EBADF);
}

off_t _lseek(int file, off_t offset, int origin) {
    (void)file, (void)offset, (void)origin;
    return fail(ESPIPE);
}

// Only an image without cairn::malloc keeps this, for newlib's own allocator.
void *_sbrk(ptrdiff_t change) {
    static size_t taken;
    size_t wanted = taken + (size_t)change;
    if (wanted > layout_span(__heap_start, __heap_end)) return (void *)fail(ENOMEM);
    char *previous = __heap_start + taken;
    taken = wanted;
    return previous;
}

void _exit(int status) {
    cpu_mask_interrupts();
    if (status != EXIT_FAULT && fault_report_past_overflow()) status = EXIT_FAULT;
    semihost_exit(status);
    console_printf("halted with status %d\n", status);
    for (;;) __asm__ volatile("wfi");
}

// newlib's version allocates a table of signal handlers.
void abort(void) {
    console_errorf("abort() called from %p\n", __builtin_return_address(0));
    _exit(EXIT_FAULT);
}
