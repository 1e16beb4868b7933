// Arm semihosting: asks the emulator or debugger to do input and output.
#ifndef KERNEL_SEMIHOST_H
#define KERNEL_SEMIHOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum semihost_mode {
    SEMIHOST_READ = 1,   // "rb"
    SEMIHOST_UPDATE = 3, // "r+b"
    SEMIHOST_WRITE = 4,  // "w"
    SEMIHOST_CREATE = 7, // "w+b"
    SEMIHOST_APPEND = 8, // "a"
} semihost_mode;

// Finds out whether a host is listening. With none, a request is a HardFault, and inside a fault
// handler a lockup; so this asks once, at boot, and the calls below then fail without asking.
void semihost_probe(void);
bool semihost_available(void);

// While this is set, a HardFault is the probe going unanswered, and the fault handler jumps to
// semihost_probe_failed.
extern volatile bool semihost_probing;
void semihost_probe_failed(void);

// A handle, or -1. The path ":tt" is standard output to write, and standard error to append.
int semihost_open(const char *path, semihost_mode mode);
void semihost_close(int handle);

// Each is false if it failed. A position counts from the start of the file.
bool semihost_write(int handle, const void *data, size_t size);
bool semihost_seek(int handle, uint32_t position);
bool semihost_remove(const char *path);

// In bytes, or -1.
int semihost_length(int handle);

// How many bytes were read; the protocol does not tell an error from the end of the file.
size_t semihost_read(int handle, void *buffer, size_t size);

// False if there is no host, or the line and its terminator need more than `size` bytes.
bool semihost_command_line(char *buffer, size_t size);

// Returns only if there is no host.
void semihost_exit(int status);

#endif
