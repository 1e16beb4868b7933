#include "ground.h"
#include "spy.h"

#include <cairn/books.h>
#include <cairn/locked.h>

static cairn_locked locked;
static bool is_held;

static void acquire(void *mutex) {
    EXPECT(mutex == &is_held && !is_held);
    is_held = true;
}

static void release(void *mutex) {
    EXPECT(mutex == &is_held && is_held);
    is_held = false;
}

static void expect_held(void) { EXPECT(is_held); }

TEST(locked, holds_the_mutex_once_for_every_call) {
    spy below;
    spy_init(&below, ground_new());
    below.on_call = expect_held;
    const contract subject = {
        cairn_locked_init(&locked, &below.allocator, acquire, release, &is_held), 200, 256, true,
        ground_expect_empty};
    contract_check(&subject);
    contract_check_misuse(&subject);
    EXPECT(!is_held);
}

static void mask(void *mutex) {
    platform_set_masked(true);
    acquire(mutex);
}

static void unmask(void *mutex) {
    release(mutex);
    platform_set_masked(false);
}

TEST(locked, masking_makes_books_safe_in_interrupts) {
    cairn_books books;
    cairn_books_init(&books, ground_new(), 16, 4);
    cairn_locked_init(&locked, &books.allocator, mask, unmask, &is_held);
    contract_check_interrupts(&(contract){&locked.allocator, 40, 16, true, ground_expect_empty});
}
