#include "kernel/file.h"
#include "kernel/semihost.h"

bool file_open(file *self, const char *path) {
    self->handle = semihost_open(path, SEMIHOST_READ);
    self->next = self->filled = 0;
    return self->handle != -1;
}

void file_close(file *self) { semihost_close(self->handle); }

int file_peek(file *self) {
    if (self->next == self->filled) {
        self->next = 0;
        self->filled = semihost_read(self->handle, self->buffer, sizeof self->buffer);
        if (self->filled == 0) return FILE_END;
    }
    return self->buffer[self->next];
}

void file_skip(file *self) {
    if (self->next < self->filled) self->next++;
}
