// Giving free physical pages back: powering RAM banks down, or making them fault.
//
// The heap decommits only pages that lie wholly inside free space (with which the guard word at a
// region's end counts), never touches them afterwards, and assumes nothing about their contents
// once they are committed again. Requests are served from committed memory if they can be, and
// otherwise from the lowest decommitted pages that make room. Such a request also takes time for
// the hook, for clearing the new pages and for searching the page map, all with interrupts enabled.
#ifndef CAIRN_PAGES_H
#define CAIRN_PAGES_H

#include <cairn/heap.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_PAGE_MIN 32u

// `count` consecutive pages of `size` bytes: a power of two, and at least CAIRN_PAGE_MIN.
typedef struct cairn_page_group {
    size_t size;
    size_t count;
} cairn_page_group;

// The hooks get one or more whole, consecutive pages. They run in the context of the heap call that
// needs them, which for `commit` may be an interrupt handler, with that caller's interrupt mask.
// A heap runs one hook at a time: a request made meanwhile, by an interrupt, another thread or the
// hook itself, is served from committed memory or refused, and never waits.
typedef struct cairn_pages {
    void *base;                     // the first page; 8-aligned. Pages may reach outside the region
    const cairn_page_group *groups; // one for uniform pages, more for uneven banks
    size_t group_count;
    bool (*commit)(void *context, void *address, size_t size); // false: the request is refused
    void (*decommit)(void *context, void *address, size_t size);
    void *context;
    // A free in thread mode that leaves this many committed bytes in one free block decommits the
    // block's pages beyond the first half of that amount, in one hook call. So that a repeated
    // large request does not thrash, committing for a request raises the threshold to twice the
    // room it needs, until the next trim. Zero, or CAIRN_REALTIME, leaves decommitting to
    // cairn_pages_trim.
    size_t threshold;
} cairn_pages;

// Puts the region that holds `address` under `pages`, which must outlive the heap. All pages must
// be committed at this point. The page map, a bit per page plus a few words, is allocated in the
// region and counts as used. Fails as CAIRN_ERROR_NO_REGION, _IN_USE, _NO_MEMORY, or _BAD_PAGES: a
// hook is missing, the table breaks a rule above or wraps, or no page lies inside the region.
cairn_status cairn_pages_attach(cairn_heap *heap, const void *address, const cairn_pages *pages);

// Decommits every page that lies inside a free block, and returns how many bytes that was. Meant
// for an idle loop: its time grows with the number of large free blocks, but it masks interrupts
// for one at a time. It does nothing while a hook is running, and may leave pages for the next call
// if interrupts keep changing the heap.
size_t cairn_pages_trim(cairn_heap *heap);

// False if `address` lies in a page that is decommitted, or on its way there or back.
bool cairn_pages_is_committed(cairn_heap *heap, const void *address);

#ifdef __cplusplus
}
#endif
#endif
