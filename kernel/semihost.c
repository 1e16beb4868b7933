#include "kernel/semihost.h"
#include <string.h>

enum operation {
    SYS_OPEN = 0x01,
    SYS_CLOSE = 0x02,
    SYS_WRITE = 0x05,
    SYS_READ = 0x06,
    SYS_SEEK = 0x0A,
    SYS_FLEN = 0x0C,
    SYS_REMOVE = 0x0E,
    SYS_ERRNO = 0x13,
    SYS_GET_CMDLINE = 0x15,
    SYS_EXIT_EXTENDED = 0x20,
};

#define APPLICATION_EXIT 0x20026u
#define STACKED_PC 6
#define BKPT_SIZE 2

volatile bool semihost_probing;
static volatile bool available;

static int request(enum operation operation, uintptr_t *parameters) {
    if (!available) return -1;
    register int result __asm__("r0") = (int)operation;
    register uintptr_t *block __asm__("r1") = parameters;
    __asm__ volatile("bkpt 0xAB" : "+r"(result) : "r"(block) : "memory");
    return result;
}

void semihost_probe(void) {
    available = true;
    semihost_probing = true;
    request(SYS_ERRNO, NULL);
    semihost_probing = false;
}

void semihost_probe_failed(void) {
    uint32_t *frame;
    __asm__ volatile("mrs %0, psp" : "=r"(frame));
    frame[STACKED_PC] += BKPT_SIZE;
    available = false;
}

bool semihost_available(void) { return available; }

int semihost_open(const char *path, semihost_mode mode) {
    return request(SYS_OPEN, (uintptr_t[]){(uintptr_t)path, mode, strlen(path)});
}

void semihost_close(int handle) { request(SYS_CLOSE, (uintptr_t[]){(uintptr_t)handle}); }

bool semihost_write(int handle, const void *data, size_t size) {
    return request(SYS_WRITE, (uintptr_t[]){(uintptr_t)handle, (uintptr_t)data, size}) == 0;
}

bool semihost_seek(int handle, uint32_t position) {
    return request(SYS_SEEK, (uintptr_t[]){(uintptr_t)handle, position}) == 0;
}

bool semihost_remove(const char *path) {
    return request(SYS_REMOVE, (uintptr_t[]){(uintptr_t)path, strlen(path)}) == 0;
}

int semihost_length(int handle) { return request(SYS_FLEN, (uintptr_t[]){(uintptr_t)handle}); }

size_t semihost_read(int handle, void *buffer, size_t size) {
    int unread = request(SYS_READ, (uintptr_t[]){(uintptr_t)handle, (uintptr_t)buffer, size});
    return unread < 0 ? 0 : size - (size_t)unread;
}

bool semihost_command_line(char *buffer, size_t size) {
    return request(SYS_GET_CMDLINE, (uintptr_t[]){(uintptr_t)buffer, size}) == 0;
}

void semihost_exit(int status) {
    request(SYS_EXIT_EXTENDED, (uintptr_t[]){APPLICATION_EXIT, (uintptr_t)status});
}
