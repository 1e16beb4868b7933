// Reports and dumps as text.
#include "fixture.h"

// Text is compared as it comes, since the smallest board has no room to keep it. In the expected
// text, # stands for a run of hexadecimal digits.
static void compare(void *context, const char *text) {
    const char **const expected = context;
    while (*text) {
        const size_t digits = strspn(text, "0123456789abcdef");
        if (**expected == '#' && digits) {
            text += digits;
        } else if (**expected != *text++) {
            platform_print(*expected);
            test_fail("the text differs from this");
        }
        ++*expected;
    }
}

static void expect_printed(const cairn_debug_report *report, const char *expected) {
    cairn_debug_print(report, compare, &expected);
    EXPECT_EQ(*expected, '\0');
}

static void expect_dump(cairn_allocator *allocator, const char *expected) {
    cairn_debug_dump(allocator, compare, &expected);
    EXPECT_EQ(*expected, '\0');
}

TEST(text, reports) {
    cairn_debug_report report = {.kind = CAIRN_BUG_WRITE_AFTER_FREE,
                                 .pointer = (void *)0xf00000feu,
                                 .block = {(void *)0xf0000100u, 24, "modem", born, died, true},
                                 .found = again};
    expect_printed(&report, "heap bug: write to freed memory at 0xf00000fe, offset -2\n"
                            "  block      0xf0000100, 24 bytes, owner \"modem\"\n"
                            "  allocated  born.c:1\n"
                            "  freed      died.c:2\n"
                            "  found      caller 0x00001235\n");
    report = (cairn_debug_report){.kind = CAIRN_BUG_FOREIGN, .found = died};
    expect_printed(&report, "heap bug: foreign pointer at 0x00000000\n  found      died.c:2\n");
    EXPECT(!strcmp(cairn_bug_describe(CAIRN_BUG_LEAK + 1), "unknown bug"));
}

TEST(text, tallies) {
    const cairn_debug_tally tallies[] = {{born, UINT64_MAX, 2, 0}, {again, 0, 1, 0}};
    const char *expected = "  18446744073709551615 bytes in 2 calls from born.c:1\n"
                           "  0 bytes in 1 call from caller 0x00001235\n";
    cairn_debug_print_tallies(tallies, 2, compare, &expected);
    EXPECT_EQ(*expected, '\0');
}

TEST(text, dump_of_a_stack) {
    cairn_allocator *const heap = fixture_open();
    cairn_debug_free(&debug, died, cairn_debug_alloc(&debug, again, 12));
    uint8_t *const block = cairn_debug_alloc(&debug, born, 20);
    block[20] ^= 1;
    const cairn_allocator_calls no_walk = {0};
    cairn_allocator top = {&no_walk, heap, "mine"};
    expect_dump(&top, "mine:\n"
                      "  cannot list its blocks\n"
                      "over debug:\n"
                      "  quarantined 0x#, 12 bytes, from caller 0x00001235\n"
                      "  used        0x#, 20 bytes, write past a block, from born.c:1\n"
                      "  in use: 20 bytes in 1 block\n"
                      "over heap:\n"
                      "  used        0x#, 52 bytes\n"
                      "  used        0x#, 60 bytes\n"
                      "  free        0x#, # bytes\n"
                      "  in use: 112 bytes in 2 blocks\n");
    block[20] ^= 1;
    cairn_free(heap, block);
    fixture_close();
}
