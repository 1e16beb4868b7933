// Reads a file of the semihosting host, a byte at a time, without using the heap.
#ifndef KERNEL_FILE_H
#define KERNEL_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FILE_END (-1)

typedef struct file {
    int handle;
    size_t next, filled;
    uint8_t buffer[BOARD_RAM_SIZE < 65536u ? 64 : 512];
} file;

// A relative path starts from the host's working directory. False if it cannot be opened.
bool file_open(file *self, const char *path);
void file_close(file *self);

// The next byte, or FILE_END. Only file_skip moves on.
int file_peek(file *self);
void file_skip(file *self);

#endif
