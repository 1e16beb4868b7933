#include "kernel/trace.h"
#include <ctype.h>

// A number on a line: its limit, and what to say when it is wrong.
typedef struct field {
    uint32_t max;
    const char *missing, *malformed, *too_large;
} field;

static const field id_field = {TRACE_ID_MAX, "the ID is missing",
                               "the ID must be a whole number, in decimal digits only",
                               "the ID is above 65535"};
static const field size_field = {UINT32_MAX, "the size is missing",
                                 "the size must be a whole number, in decimal digits only",
                                 "the size is above 4294967295"};

static bool refuse(trace_reader *self, const char *cause) {
    self->error = cause;
    return false;
}

static int peek(trace_reader *self) { return file_peek(&self->source); }

static bool accept(trace_reader *self, int byte) {
    if (peek(self) != byte) return false;
    file_skip(&self->source);
    return true;
}

static bool is_blank(int byte) { return byte == ' ' || byte == '\t'; }
static bool ends_line(int byte) { return byte == '\n' || byte == '\r' || byte == FILE_END; }
static bool ends_operation(int byte) { return byte == '#' || ends_line(byte); }
static bool ends_word(int byte) { return is_blank(byte) || ends_operation(byte); }

static void skip_blanks(trace_reader *self) {
    while (is_blank(peek(self))) file_skip(&self->source);
}

// Skips a comment, if there is one, and the line end: LF, CR LF or CR.
static void finish_line(trace_reader *self) {
    while (!ends_line(peek(self))) file_skip(&self->source);
    accept(self, '\r');
    accept(self, '\n');
}

// Allowed on any line, since files that were joined keep theirs.
static bool skip_byte_order_mark(trace_reader *self) {
    if (peek(self) < 0xEF) return true;
    if (accept(self, 0xEF) && accept(self, 0xBB) && accept(self, 0xBF)) return true;
    return refuse(self, "this is not ASCII or UTF-8 text; save the trace as UTF-8");
}

static bool read_call(trace_reader *self, trace_call *call) {
    int letter = tolower(peek(self));
    file_skip(&self->source);
    bool known = letter == TRACE_ALLOCATE || letter == TRACE_ZEROED || letter == TRACE_RESIZE ||
                 letter == TRACE_FREE;
    if (!known || !ends_word(peek(self))) {
        return refuse(self, "unknown operation: expected a, z, r or f, then a space");
    }
    *call = (trace_call)letter;
    return true;
}

static bool read_number(trace_reader *self, const field *kind, uint32_t *number) {
    skip_blanks(self);
    if (ends_operation(peek(self))) return refuse(self, kind->missing);
    uint64_t value = 0;
    for (int byte; !ends_word(byte = peek(self)); file_skip(&self->source)) {
        if (!isdigit(byte)) return refuse(self, kind->malformed);
        value = value * 10 + (unsigned)(byte - '0');
        if (value > kind->max) return refuse(self, kind->too_large);
    }
    *number = (uint32_t)value;
    return true;
}

static bool read_operation(trace_reader *self, trace_operation *operation) {
    uint32_t id, size = 0;
    if (!read_call(self, &operation->call) || !read_number(self, &id_field, &id)) return false;
    if (operation->call != TRACE_FREE && !read_number(self, &size_field, &size)) return false;
    skip_blanks(self);
    if (!ends_operation(peek(self))) return refuse(self, "unexpected text after the operation");
    finish_line(self);
    operation->id = (uint16_t)id;
    operation->size = size;
    return true;
}

bool trace_open(trace_reader *self, const char *path) {
    self->line = 0;
    self->error = NULL;
    return file_open(&self->source, path);
}

void trace_close(trace_reader *self) { file_close(&self->source); }

bool trace_next(trace_reader *self, trace_operation *operation) {
    while (peek(self) != FILE_END) {
        self->line++;
        if (!skip_byte_order_mark(self)) return false;
        skip_blanks(self);
        if (!ends_operation(peek(self))) return read_operation(self, operation);
        finish_line(self);
    }
    return false;
}
