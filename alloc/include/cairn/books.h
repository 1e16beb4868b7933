// Pages and books: takes large books from its parent, and hands out their pages, singly or in runs.
// A book goes back as soon as it is empty. These pages have nothing to do with <cairn/pages.h>.
//
// Not safe in interrupts, nor between threads, unless one of them has it to itself.
// Every block is a run: sizes round up to whole pages, and addresses are multiples of the page
// size, even after a resize. Allocation takes the first run that fits, in a time proportional to
// the pages in books that have enough free; other calls search the books, then pass over the run.
// A foreign, interior, misaligned or freed pointer is a fault.
#ifndef CAIRN_BOOKS_H
#define CAIRN_BOOKS_H

#include <cairn/allocator.h>

#ifdef __cplusplus
extern "C" {
#endif

// Only `allocator` is public.
typedef struct cairn_books {
    cairn_allocator allocator;
    struct cairn_book *first;
    size_t book_pages;
    unsigned page_shift;
} cairn_books;

// A book holds `book_pages` pages, or one run that is longer. Its record follows the pages, and
// takes 16 bytes plus one for each page. The parent must serve the page size as an alignment.
// Returns &books->allocator, or null if `book_pages` is zero or `page_size` is not a power of two
// from CAIRN_ALIGNMENT up.
cairn_allocator *cairn_books_init(cairn_books *books, cairn_allocator *parent, size_t page_size,
                                  size_t book_pages);

// As cairn_alloc, for a run of `pages` pages. Zero gives one.
void *cairn_books_alloc(cairn_books *books, size_t pages);

// Frees every run and gives every book back. The allocator may be used again.
void cairn_books_destroy(cairn_books *books);

#ifdef __cplusplus
}
#endif
#endif
