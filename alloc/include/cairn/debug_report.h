// What a debugging heap reports, and to whom. Nothing here allocates; all is safe in interrupts.
#ifndef CAIRN_DEBUG_REPORT_H
#define CAIRN_DEBUG_REPORT_H

#include <cairn/allocator.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// A place in the program.
typedef struct cairn_site {
    const void *where; // a return address, or a constant string such as "main.c:12"; null for none
    bool is_text;
} cairn_site;

CAIRN_DISPATCH cairn_site cairn_site_make(const void *where, bool is_text) {
    const cairn_site site = {where, is_text};
    return site;
}

#define CAIRN_QUOTE(text) #text
#define CAIRN_QUOTE_VALUE(macro) CAIRN_QUOTE(macro)

// This file and line; and the caller of the function that this is written in.
#define CAIRN_HERE cairn_site_make(__FILE__ ":" CAIRN_QUOTE_VALUE(__LINE__), true)
#define CAIRN_CALLER cairn_site_make(__builtin_return_address(0), false)

typedef enum cairn_bug {
    CAIRN_BUG_NONE,
    CAIRN_BUG_DOUBLE_FREE,      // a quarantined block was freed, resized or asked for its size
    CAIRN_BUG_FOREIGN,          // the pointer is in no block: never was, or has left the quarantine
    CAIRN_BUG_INTERIOR,         // the pointer is in a block, or its guards, but not at its start
    CAIRN_BUG_UNDERRUN,         // the guard before a block was written to
    CAIRN_BUG_OVERRUN,          // the guard after it was
    CAIRN_BUG_WRITE_AFTER_FREE, // a quarantined block was
    CAIRN_BUG_HEADER,           // its header was, so only the block's address is known
    CAIRN_BUG_LEAK,
} cairn_bug;

typedef struct cairn_debug_block {
    void *address;
    size_t size;
    const char *owner;    // null if untagged
    cairn_site allocated; // or last resized
    cairn_site freed;     // if `is_freed`
    bool is_freed;
} cairn_debug_block;

typedef struct cairn_debug_report {
    cairn_bug kind;
    const cairn_allocator *heap;
    const void *pointer;     // the bad pointer, the first damaged byte, or else the block
    cairn_debug_block block; // all zeros for CAIRN_BUG_FOREIGN
    cairn_site found;        // the call that came upon it
} cairn_debug_report;

// From the block's start to the report's pointer.
static inline ptrdiff_t cairn_debug_offset(const cairn_debug_report *report) {
    return (ptrdiff_t)((uintptr_t)report->pointer - (uintptr_t)report->block.address);
}

// Runs unlocked, in the context of the call that found the bug. If it returns, a call with a bad
// pointer does nothing, and one that found a damaged guard or poison carries on. A damaged header
// keeps its block, and up to five near it, from ever being freed. If a live block below it
// was overrun, and the parent can be walked, that overrun is reported in the header's place.
typedef void cairn_debug_reporter(void *context, const cairn_debug_report *report);

// Replaces the reporter of all debugging heaps; do so while none is reporting. Null restores the
// default. That ignores leaks, and copies any other report to cairn_debug_last_report; then calls
// the fault handler (<cairn/fault.h>): as the core would for a bad pointer, and otherwise with
// CAIRN_FAULT_DAMAGED. If the handler returns, the call goes on as after any reporter.
void cairn_debug_set_reporter(cairn_debug_reporter *reporter, void *context);

// For a debugger or a fault handler. Only the default reporter writes it.
extern cairn_debug_report cairn_debug_last_report;

// Takes text in pieces, each ended by a NUL. Lines end with '\n'.
typedef void cairn_debug_writer(void *context, const char *text);

// Writes a report as a few lines. A return address appears as "caller 0x00001235".
void cairn_debug_print(const cairn_debug_report *report, cairn_debug_writer *write, void *context);

// A constant phrase in lower case, for any value.
const char *cairn_bug_describe(cairn_bug kind);

#ifdef __cplusplus
}
#endif
#endif
