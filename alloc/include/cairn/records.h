// Records: a small head with a stable identity, and a body that may be moved, or paged out to a
// swap space, while it is not pinned. <cairn/segments.h> and <cairn/stack.h> build on them.
//
// Pinning a resident body, unpinning and asking a size take constant time and are safe in
// interrupts. Every other call takes the space for itself, runs with interrupts enabled, and may
// copy as many bytes as the space holds or wait for the store. It fails as CAIRN_RECORD_BUSY in an
// interrupt handler, or while another thread is in such a call.
// Any call that takes a record fails as CAIRN_RECORD_STALE if that is gone, and any that needs room
// or a paged-out body may fail as _NO_MEMORY or with a store's error. A call that fails changes no
// record's contents and none of its own outputs. Sizes are in bytes.
#ifndef CAIRN_RECORDS_H
#define CAIRN_RECORDS_H

#include <cairn/allocator.h>
#include <cairn/pages.h>
#include <cairn/swap.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_RECORD_HEAD 8u      // all that a paged-out record keeps in RAM
#define CAIRN_RECORD_OVERHEAD 16u // a resident one takes this, plus its size rounded up to 8
#define CAIRN_RECORD_MAX 65528u   // for one body
#define CAIRN_RECORD_PINS_MAX 255u
#define CAIRN_RECORDS_COUNT_MAX 65534u
#define CAIRN_RECORDS_SIZE_MAX (16u << 20)

// A handle. It holds no address, so bodies may contain it. Once its record is destroyed it is
// stale, until the same head has been reused 32,767 times.
typedef uint32_t cairn_record;
#define CAIRN_NO_RECORD 0u // always stale

typedef enum cairn_record_status {
    CAIRN_RECORD_OK,
    CAIRN_RECORD_NO_MEMORY,  // not even after compacting and paging out
    CAIRN_RECORD_STALE,      // the record or object does not exist
    CAIRN_RECORD_PINNED,     // the call needs it unpinned, or it has CAIRN_RECORD_PINS_MAX pins
    CAIRN_RECORD_NOT_PINNED, // there is no pin to undo
    CAIRN_RECORD_BUSY,       // the call cannot have the space: see above
    CAIRN_RECORD_INVALID,    // a size or offset is out of range, or the record is of another kind
    CAIRN_RECORD_CORRUPT,    // the space's bookkeeping was overwritten
    CAIRN_RECORD_STORE_FULL,
    CAIRN_RECORD_STORE_IO,
    CAIRN_RECORD_STORE_DAMAGED,
} cairn_record_status;

// A constant phrase in lower case, for any value.
const char *cairn_record_describe(cairn_record_status status);

// Only a pin to write lets a body be changed: any other change may be lost when it is paged out.
typedef enum cairn_access { CAIRN_READ, CAIRN_WRITE } cairn_access;

// A record space. All of it is private.
typedef struct cairn_records {
    uint32_t head_count;
    struct cairn_record_head *first_head;
    char *base;
    uint32_t clock;
    uint32_t gap, gap_end;
    uint32_t free, dormant;
    uint32_t idle_head, idle_count;
    uint32_t page_ins, page_outs;
    uint32_t widest;
    bool busy, swept;
    cairn_allocator *parent;
    cairn_swap *swap;
    const cairn_pages *pages;
    cairn_record unlisted;
} cairn_records;

// Makes a space in one block of `size` bytes from `parent`. With a `swap` space, which may be null,
// the bodies unused for longest go there when RAM runs short.
// It starts with `heads` heads and adds more at need, which a body pinned at the very end of the
// space can prevent. Heads are reused, but never turn back into free bytes, so none is added that
// would leave some body too little RAM to come back to.
// Fails as CAIRN_RECORD_NO_MEMORY, or as _INVALID past the limits above or if the heads do not fit.
cairn_record_status cairn_records_init(cairn_records *space, cairn_allocator *parent, size_t size,
                                       size_t heads, cairn_swap *swap);

// Commits the space's pages and gives its block back, while nothing else uses it. What it paged out
// stays in the swap space until that is initialised again. CAIRN_RECORD_NO_MEMORY if a page cannot
// be committed; the space then remains.
cairn_record_status cairn_records_destroy(cairn_records *space);

// Makes a record of `size` zeros. With nothing pinned it succeeds, without paging, whenever the
// free bytes cover the rounded size plus CAIRN_RECORD_OVERHEAD, or 8 less if a head is idle,
// unless a new head would shut a paged-out body out.
cairn_record_status cairn_record_create(cairn_records *space, size_t size, cairn_record *record);

// Sets `*body`, 8-aligned and valid until the matching unpin, after paging it in if need be. Pins
// nest. In an interrupt, a body that is paged out or on the move gives CAIRN_RECORD_BUSY.
cairn_record_status cairn_record_pin(cairn_records *space, cairn_record record, cairn_access access,
                                     void **body);

// Undoes one pin, which counts as a use. With CAIRN_DEBUG, the last unpin in a thread moves the
// body if a free run can hold it, and fills its old place with CAIRN_RECORD_POISON. A write there
// is reported as CAIRN_FAULT_DAMAGED when the bytes are next used or checked.
cairn_record_status cairn_record_unpin(cairn_records *space, cairn_record record);
#define CAIRN_RECORD_POISON 0xdbu

cairn_record_status cairn_record_size(cairn_records *space, cairn_record record, size_t *size);

// Changes an unpinned record's size; new bytes are zero. With nothing pinned, a resident record
// needs only as many free bytes as its rounded size grows by.
cairn_record_status cairn_record_resize(cairn_records *space, cairn_record record, size_t size);

// Destroys an unpinned record, even one whose stored body is damaged.
cairn_record_status cairn_record_destroy(cairn_records *space, cairn_record record);

// One step of sliding unpinned bodies together, for an idle loop; requests compact for themselves.
// It copies at most `budget` bytes, or one body if that alone is more, and each block that it
// passes over counts as 8. Sets `*done` if further steps would gain nothing.
cairn_record_status cairn_records_compact(cairn_records *space, size_t budget, bool *done);

// Decommits the whole pages in the run that compaction has cleared, and sets `*size` to their
// bytes. They are committed again before any body is paged out or a request is refused. `pages`
// follows the rules in <cairn/pages.h>, has its threshold ignored, and must outlive the space.
// CAIRN_RECORD_INVALID if a hook is missing, or pages of another table are still decommitted.
cairn_record_status cairn_records_trim(cairn_records *space, const cairn_pages *pages,
                                       size_t *size);

typedef struct cairn_records_stats {
    size_t records;               // heads in use, those of segments included
    size_t idle_heads;            // not counted as free bytes
    size_t free;                  // bytes, with those set aside by trimming
    size_t cleared;               // bytes in the free run that the next request tries first
    uint32_t page_ins, page_outs; // bodies, written or not; these wrap
} cairn_records_stats;

// Takes constant time. The figures agree with each other unless a call is in progress.
cairn_records_stats cairn_records_get_stats(const cairn_records *space);

// Walks every block and head, and changes none. CAIRN_RECORD_CORRUPT if they disagree.
cairn_record_status cairn_records_check(cairn_records *space);

#ifdef __cplusplus
}
#endif
#endif
