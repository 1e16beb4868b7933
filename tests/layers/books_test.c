#include "ground.h"

#include <cairn/books.h>

#define PAGE ((size_t)64)

static cairn_books books;

static cairn_allocator *new_books(void) { return cairn_books_init(&books, ground_new(), PAGE, 8); }

TEST(books, keep_the_contract) {
    const contract subject = {new_books(), 200, 256, true, ground_expect_empty};
    contract_check(&subject);
    contract_check_misuse(&subject);
    arena_release();
    contract_check(
        &(contract){cairn_books_init(&books, ground_new(), 8, 3), 100, 64, true, subject.settle});
}

TEST(books, a_book_goes_back_with_its_last_page) {
    cairn_allocator *const allocator = new_books();
    char *const first = cairn_books_alloc(&books, 0);
    const size_t one_book = ground_used();
    EXPECT(is_aligned(first, PAGE));
    for (size_t i = 1; i < 8; i++) EXPECT_EQ(cairn_books_alloc(&books, 1), first + i * PAGE);
    EXPECT_EQ(ground_used(), one_book);
    void *const ninth = cairn_books_alloc(&books, 1);
    const size_t two_books = ground_used();
    for (size_t i = 0; i < 8; i++) {
        EXPECT_EQ(ground_used(), two_books);
        cairn_free(allocator, first + i * 3 % 8 * PAGE);
    }
    EXPECT_EQ(ground_used(), two_books - one_book);
    cairn_free(allocator, ninth);
    ground_expect_empty();
}

TEST(books, freed_neighbours_make_one_run) {
    cairn_allocator *const allocator = new_books();
    char *const first = cairn_books_alloc(&books, 2), *const second = cairn_books_alloc(&books, 3);
    EXPECT_EQ(cairn_books_alloc(&books, 3), first + 5 * PAGE);
    cairn_free(allocator, first);
    cairn_free(allocator, second);
    EXPECT_EQ(cairn_alloc(allocator, 4 * PAGE + 1), first);
    EXPECT_EQ(cairn_usable_size(allocator, first), 5 * PAGE);
}

TEST(books, a_run_resizes_in_place_while_it_can) {
    cairn_allocator *const allocator = new_books();
    char *const run = cairn_books_alloc(&books, 1);
    EXPECT_EQ(cairn_resize(allocator, run, 8 * PAGE), run);
    EXPECT_EQ(cairn_resize(allocator, run, 2 * PAGE), run);
    EXPECT_EQ(cairn_books_alloc(&books, 1), run + 2 * PAGE);
    EXPECT_EQ(cairn_resize(allocator, run, 3 * PAGE), run + 3 * PAGE);
}

TEST(books, a_long_run_gets_a_book_of_its_own) {
    cairn_allocator *const allocator = new_books();
    EXPECT(cairn_books_alloc(&books, 1));
    EXPECT_EQ(cairn_usable_size(allocator, cairn_books_alloc(&books, 11)), 11 * PAGE);
    EXPECT(!cairn_books_alloc(&books, SIZE_MAX / (PAGE + 1) + 1));
    cairn_books_destroy(&books);
    ground_expect_empty();
}

TEST(books, a_pointer_into_a_run_is_a_fault) {
    cairn_allocator *const allocator = new_books();
    char *const run = cairn_books_alloc(&books, 2);
    for (size_t offset = 8; offset < 2 * PAGE; offset += 8) {
        faults_catch();
        cairn_free(allocator, run + offset);
        faults_expect(CAIRN_FAULT_FOREIGN, run + offset);
    }
}

TEST(books, refuse_what_cannot_work) {
    cairn_allocator *const ground = ground_new();
    for (size_t size = 0; size <= 33; size++)
        EXPECT_EQ(cairn_books_init(&books, ground, size, 1) != NULL,
                  size == 8 || size == 16 || size == 32);
    EXPECT(!cairn_books_init(&books, ground, PAGE, 0));
}
