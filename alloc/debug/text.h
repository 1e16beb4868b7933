// Writing text without a buffer or the C library.
#ifndef CAIRN_DEBUG_TEXT_H
#define CAIRN_DEBUG_TEXT_H

#include <cairn/debug.h>

typedef struct output {
    cairn_debug_writer *write;
    void *context;
} output;

static inline void put(const output *out, const char *text) { out->write(out->context, text); }

// Each writes `before` first.
void cairn_debug_put_number(const output *out, const char *before, uint64_t number);
void cairn_debug_put_address(const output *out, const char *before, const void *address);

// Writes nothing for no site.
void cairn_debug_put_site(const output *out, const char *before, cairn_site site);

// As in: 0x20000120, 24 bytes, owner "modem"
void cairn_debug_put_block(const output *out, const char *before, const cairn_debug_block *block);

#endif
