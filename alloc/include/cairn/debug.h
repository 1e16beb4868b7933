// The debugging heap: a layer that catches misuse and leaks, and says where each block came from.
// <cairn/debug_report.h> has what it reports, and <cairn/debug_malloc.h> the one behind malloc().
//
// Every call is safe in interrupt handlers if the parent's are. Interrupts are masked for one chain
// of the index at a time. Allocating and freeing take a time that depends only on the block's size,
// and on the blocks that leave the quarantine: one, or as many as its limit in bytes requires. A
// block over that limit goes straight to the parent. Calls that look at every block say so.
//
// As a cairn_allocator it serves every call. The usable size is exactly the size asked for (one for
// zero). New memory holds CAIRN_DEBUG_FRESH. A resize that grows a block moves it if there is room,
// so that stale pointers show. A call with a bad pointer changes nothing, and never reads from it.
#ifndef CAIRN_DEBUG_H
#define CAIRN_DEBUG_H

#include <cairn/debug_report.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_DEBUG_OVERHEAD 40u // asked of the parent per block, if alignment is at most 32
#define CAIRN_DEBUG_FRESH 0xcdu
#define CAIRN_DEBUG_POISON 0xddu // fills a freed block
#define CAIRN_DEBUG_GUARD 0xfdu  // the 8 bytes on each side of a live block

// An index this long keeps each chain to six blocks, over a parent with `bytes` in one region: a
// power of two, with at least one entry for each 256 bytes.
#define CAIRN_DEBUG_INDEX_LENGTH(bytes) (2u << (31 - __builtin_clz(((bytes)-1u) / 256u | 1u)))
#define CAIRN_DEBUG_TALLIES_MIN 4u

// What one site has allocated, freed or not, since it last entered the table.
typedef struct cairn_debug_tally {
    cairn_site site;
    uint64_t bytes;
    uint64_t calls;
    uint64_t ceiling; // since the start, the site has allocated no more bytes than this
} cairn_debug_tally;

// Arrays that the heap owns until it is destroyed. They need no initial value.
typedef struct cairn_debug_tables {
    void **index;        // finds blocks by address; a shorter one is only slower
    size_t index_length; // a power of two
    void **quarantine;   // this many freed blocks are kept from the parent, and watched
    size_t quarantine_length;
    cairn_debug_tally *tallies; // at least CAIRN_DEBUG_TALLIES_MIN
    size_t tallies_length;
    size_t quarantine_bytes; // the most that its blocks' sizes add up to; zero for no limit
} cairn_debug_tables;

// The members are private.
typedef struct cairn_debug {
    cairn_allocator allocator;
    cairn_debug_tables tables;
    size_t head; // the slot of the quarantine to fill next
    size_t tail; // its oldest block, unless every slot is full
    size_t room; // the bytes that it can still take
    uint32_t evictions;
    uint32_t serial;
    bool shares_parent; // the parent's own blocks may be passed in, and are passed on
    struct cairn_debug *next;
} cairn_debug;

// Returns &self->allocator, or null if a length is not allowed. Debugging heaps are kept in a list,
// so destroy one before its memory is put to another use.
cairn_allocator *cairn_debug_init(cairn_debug *self, cairn_allocator *parent,
                                  const cairn_debug_tables *tables);

// Checks every block, reports the live ones as leaks, and gives all back to the parent. Returns the
// number of leaks. Nothing else may be using the heap.
size_t cairn_debug_destroy(cairn_debug *self);

// As their namesakes in <cairn/allocator.h>, but blaming `site`, such as CAIRN_HERE, in place of
// the return address. Size zero gives a block of no bytes.
void *cairn_debug_alloc(cairn_debug *self, cairn_site site, size_t size);
void *cairn_debug_alloc_aligned(cairn_debug *self, cairn_site site, size_t alignment, size_t size);
void *cairn_debug_alloc_zeroed(cairn_debug *self, cairn_site site, size_t count, size_t size);
void *cairn_debug_resize(cairn_debug *self, cairn_site site, void *block, size_t size);
void cairn_debug_free(cairn_debug *self, cairn_site site, void *block);
size_t cairn_debug_usable_size(cairn_debug *self, cairn_site site, const void *block);

// Checks the quarantined blocks and gives them to the parent, as happens before any request is
// refused. Returns how many there were.
size_t cairn_debug_flush(cairn_debug *self);

// Looks at every block's header, and its guards or poison. Returns the number of reports made.
size_t cairn_debug_check(cairn_debug *self);

// A moment in the heap's life. Two marks must be fewer than 2^32 allocations apart.
typedef uint32_t cairn_debug_mark;
cairn_debug_mark cairn_debug_mark_now(const cairn_debug *self);

// Look at every block, and report as CAIRN_BUG_LEAK each that is live, or each of those that was
// allocated between two marks. A resize does not make a block younger. Return the number of leaks.
size_t cairn_debug_report_leaks(cairn_debug *self);
size_t cairn_debug_report_leaks_between(cairn_debug *self, cairn_debug_mark from,
                                        cairn_debug_mark to);

// Copies out up to `capacity` of the sites that have allocated most bytes, heaviest first, and
// returns how many. Sites compete in groups of four: one that has over a quarter of its group's
// bytes is always there.
size_t cairn_debug_heavy_hitters(cairn_debug *self, cairn_debug_tally *heaviest, size_t capacity);

// Whether `address` is the start of a live block of any debugging heap; if so, fills in `*block`
// unless that is null. Takes any address, and reports nothing.
bool cairn_debug_find(const void *address, cairn_debug_block *block);

// Tags the block at `address` for reports. The string must outlive the block, and the tag survives
// resizing. False, with no report, where cairn_debug_find is.
bool cairn_debug_set_owner(const void *address, const char *owner);

// Lists the blocks of any allocator, then those of each of its parents. Allocates nothing, and
// `write` must not use these allocators. Safe in interrupts if their walks are.
void cairn_debug_dump(cairn_allocator *allocator, cairn_debug_writer *write, void *context);

// Lists the first `count` of `tallies`, one to a line.
void cairn_debug_print_tallies(const cairn_debug_tally *tallies, size_t count,
                               cairn_debug_writer *write, void *context);

#ifdef __cplusplus
}
#endif
#endif
