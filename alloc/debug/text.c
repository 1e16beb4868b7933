#include "text.h"

void cairn_debug_put_number(const output *out, const char *before, uint64_t number) {
    char digits[sizeof "18446744073709551615"];
    char *first = &digits[sizeof digits - 1];
    *first = '\0';
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    put(out, before);
    put(out, first);
}

void cairn_debug_put_address(const output *out, const char *before, const void *address) {
    char digits[] = "0x00000000";
    char *digit = &digits[sizeof digits - 1];
    for (uintptr_t rest = (uintptr_t)address; rest; rest /= 16)
        *--digit = "0123456789abcdef"[rest % 16];
    put(out, before);
    put(out, digits);
}

void cairn_debug_put_site(const output *out, const char *before, cairn_site site) {
    if (!site.where) return;
    put(out, before);
    if (site.is_text)
        put(out, site.where);
    else
        cairn_debug_put_address(out, "caller ", site.where);
}

void cairn_debug_put_block(const output *out, const char *before, const cairn_debug_block *block) {
    cairn_debug_put_address(out, before, block->address);
    cairn_debug_put_number(out, ", ", block->size);
    put(out, " bytes");
    if (!block->owner) return;
    put(out, ", owner \"");
    put(out, block->owner);
    put(out, "\"");
}
