// A book's record follows its pages, where it costs no alignment padding. It has a mark for each
// page: a run is one FIRST and any number of FURTHER.
#include <cairn/books.h>
#include <cairn/layer.h>
#include <stdint.h>

enum { PAGE_FREE, PAGE_FIRST, PAGE_FURTHER };

typedef struct cairn_book {
    struct cairn_book *next;
    char *pages;
    size_t page_count;
    size_t free_count;
    uint8_t marks[];
} book;

typedef struct run {
    book *book;
    size_t first;
    size_t count;
} run;

static size_t bytes_in(const cairn_books *books, size_t pages) {
    return pages << books->page_shift;
}

static size_t pages_for(const cairn_books *books, size_t size) {
    return ((cairn_layer_nonzero(size) - 1) >> books->page_shift) + 1;
}

static char *address_of(const cairn_books *books, const book *holder, size_t page) {
    return holder->pages + bytes_in(books, page);
}

// How many pages in a row bear `mark`, from `page` on.
static size_t count_marked(const book *holder, size_t page, uint8_t mark) {
    size_t end = page;
    while (end < holder->page_count && holder->marks[end] == mark) end++;
    return end - page;
}

// The live run, or the stretch of free pages, that starts at `page`.
static run run_at(book *holder, size_t page) {
    const uint8_t further = holder->marks[page] == PAGE_FREE ? PAGE_FREE : PAGE_FURTHER;
    return (run){holder, page, 1 + count_marked(holder, page + 1, further)};
}

// Takes a run from its present length, which may be zero, to `count` pages.
static void set_length(const run *it, size_t count) {
    uint8_t *const marks = it->book->marks + it->first;
    for (size_t i = it->count; i < count; i++) marks[i] = i == 0 ? PAGE_FIRST : PAGE_FURTHER;
    for (size_t i = count; i < it->count; i++) marks[i] = PAGE_FREE;
    it->book->free_count += it->count - count;
}

static void *take_from(const cairn_books *books, book *holder, size_t alignment, size_t count) {
    if (holder->free_count < count) return NULL;
    size_t found = 0;
    for (size_t page = 0; page < holder->page_count; page++) {
        const bool aligned = ((uintptr_t)address_of(books, holder, page) & (alignment - 1)) == 0;
        found = holder->marks[page] == PAGE_FREE && (found != 0 || aligned) ? found + 1 : 0;
        if (found != count) continue;
        const run fresh = {holder, page + 1 - count, 0};
        set_length(&fresh, count);
        return address_of(books, holder, fresh.first);
    }
    return NULL;
}

static book *new_book(const cairn_books *books, size_t alignment, size_t count) {
    const size_t page_size = bytes_in(books, 1);
    if (alignment < page_size) alignment = page_size;
    if (count < books->book_pages) count = books->book_pages;
    size_t size;
    if (__builtin_mul_overflow(count, page_size + sizeof(uint8_t), &size) ||
        __builtin_add_overflow(size, sizeof(book), &size))
        return NULL;
    char *const pages = cairn_alloc_aligned(books->allocator.parent, alignment, size);
    if (!pages) return NULL;

    book *const fresh = (void *)(pages + bytes_in(books, count));
    *fresh = (book){NULL, pages, count, count};
    __builtin_memset(fresh->marks, PAGE_FREE, count);
    return fresh;
}

// Older books come first, so that newer ones get the chance to empty.
static void *take(cairn_books *books, size_t alignment, size_t count) {
    book **link = &books->first;
    for (; *link; link = &(*link)->next) {
        void *const block = take_from(books, *link, alignment, count);
        if (block) return block;
    }
    *link = new_book(books, alignment, count);
    return *link ? take_from(books, *link, alignment, count) : NULL;
}

static void give_back(cairn_books *books, book *spent) {
    book **link = &books->first;
    while (*link != spent) link = &(*link)->next;
    *link = spent->next;
    cairn_free(books->allocator.parent, spent->pages);
}

static cairn_fault_kind locate(const cairn_books *books, const void *block, run *found) {
    if ((uintptr_t)block % CAIRN_ALIGNMENT != 0) return CAIRN_FAULT_MISALIGNED;
    for (book *holder = books->first; holder; holder = holder->next) {
        const size_t page = ((uintptr_t)block - (uintptr_t)holder->pages) >> books->page_shift;
        if (page >= holder->page_count) continue;
        if (holder->marks[page] == PAGE_FREE) return CAIRN_FAULT_NOT_LIVE;
        if (holder->marks[page] != PAGE_FIRST || block != address_of(books, holder, page)) break;
        *found = run_at(holder, page);
        return CAIRN_FAULT_NONE;
    }
    return CAIRN_FAULT_FOREIGN;
}

// A run of no pages for null, and after reporting misuse.
static run live_run(const cairn_books *books, const void *block, const void *caller) {
    run found = {0};
    const cairn_fault_kind misuse = block ? locate(books, block, &found) : CAIRN_FAULT_NONE;
    if (misuse != CAIRN_FAULT_NONE) cairn_layer_fault(misuse, block, caller);
    return found;
}

void *cairn_books_alloc(cairn_books *books, size_t pages) {
    return take(books, 1, cairn_layer_nonzero(pages));
}

static void *books_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    cairn_books *const books = (cairn_books *)self;
    if (!cairn_layer_is_alignment(alignment)) return NULL;
    return take(books, alignment, pages_for(books, size));
}

static void *books_alloc(cairn_allocator *self, size_t size) {
    return books_alloc_aligned(self, 1, size);
}

static void books_free(cairn_allocator *self, void *block) {
    cairn_books *const books = (cairn_books *)self;
    const run it = live_run(books, block, __builtin_return_address(0));
    if (it.count == 0) return;
    set_length(&it, 0);
    if (it.book->free_count == it.book->page_count) give_back(books, it.book);
}

static size_t books_usable_size(cairn_allocator *self, const void *block) {
    const cairn_books *const books = (cairn_books *)self;
    return bytes_in(books, live_run(books, block, __builtin_return_address(0)).count);
}

static void *books_resize(cairn_allocator *self, void *block, size_t size) {
    const cairn_books *const books = (cairn_books *)self;
    if (!block) return books_alloc(self, size);
    const run it = live_run(books, block, __builtin_return_address(0));
    if (it.count == 0) return NULL;
    const size_t count = pages_for(books, size);
    if (size == 0 || count > it.count + count_marked(it.book, it.first + it.count, PAGE_FREE))
        return cairn_layer_resize(self, block, size);
    set_length(&it, count);
    return block;
}

static cairn_status books_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    const cairn_books *const books = (cairn_books *)self;
    for (book *holder = books->first; holder; holder = holder->next) {
        for (size_t page = 0; page < holder->page_count;) {
            const size_t count = run_at(holder, page).count;
            const bool used = holder->marks[page] != PAGE_FREE;
            const cairn_block_info info = {address_of(books, holder, page), bytes_in(books, count),
                                           used ? CAIRN_BLOCK_USED : CAIRN_BLOCK_FREE};
            if (!visit(context, &info)) return CAIRN_OK;
            page += count;
        }
    }
    return CAIRN_OK;
}

static const cairn_allocator_calls books_calls = {
    .alloc = books_alloc,
    .alloc_aligned = books_alloc_aligned,
    .alloc_zeroed = cairn_layer_alloc_zeroed,
    .resize = books_resize,
    .free = books_free,
    .usable_size = books_usable_size,
    .walk = books_walk,
};

cairn_allocator *cairn_books_init(cairn_books *books, cairn_allocator *parent, size_t page_size,
                                  size_t book_pages) {
    if (!cairn_layer_is_alignment(page_size) || page_size < CAIRN_ALIGNMENT || book_pages == 0)
        return NULL;
    *books = (cairn_books){.allocator = {&books_calls, parent, "books"},
                           .book_pages = book_pages,
                           .page_shift = (unsigned)__builtin_ctz(page_size)};
    return &books->allocator;
}

void cairn_books_destroy(cairn_books *books) {
    while (books->first) give_back(books, books->first);
}
