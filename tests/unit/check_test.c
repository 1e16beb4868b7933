// The integrity check names what is broken. These tests know that a block's header is the word
// before it, and that a free block holds links in its first two words and a footer in its last.
#include "support.h"

enum { HEAP_SIZE = 3584, ROW_LENGTH = 5 };

typedef struct patient {
    uint8_t *memory;
    cairn_heap *heap;
    void *row[ROW_LENGTH];
} patient;

static patient patient_new(size_t block_size) {
    patient self = {.memory = arena_take(HEAP_SIZE)};
    self.heap = heap_in(self.memory, HEAP_SIZE);
    alloc_row(self.heap, self.row, ROW_LENGTH, block_size);
    return self;
}

// Blocks 1 and 3 are free, and in one list.
static patient patient_with_holes(size_t block_size) {
    patient self = patient_new(block_size);
    cairn_heap_free(self.heap, self.row[1]);
    cairn_heap_free(self.heap, self.row[3]);
    return self;
}

static cairn_finding check_with_word(cairn_heap *heap, uint32_t *word, uint32_t value) {
    uint32_t saved = *word;
    test_note("value", value);
    *word = value;
    cairn_finding finding = cairn_heap_check(heap);
    *word = saved;
    expect_sound(heap);
    return finding;
}

static void expect_broken(cairn_finding finding, cairn_invariant invariant, const void *from,
                          size_t size) {
    EXPECT_EQ(finding.status, CAIRN_ERROR_CORRUPT);
    EXPECT_EQ(finding.broken, invariant);
    EXPECT(lies_within(finding.address, from, size));
}

static const uint32_t garbage[] = {0, UINT32_MAX, 0x41414141, 0xA5A5A5A5, 0xDEADBEE8};

static bool keep_going(void *context, const cairn_block_info *block) {
    return (uintptr_t)block->address <= (uintptr_t)context;
}

TEST(check, names_an_overwritten_header_and_the_walk_stops_there) {
    patient self = patient_new(SMALL_BLOCK);
    uint32_t *header = header_of(self.row[2]);
    for (size_t i = 0; i < COUNT_OF(garbage); i++) {
        expect_broken(check_with_word(self.heap, header, garbage[i]), CAIRN_INVARIANT_HEADER,
                      header, 1);
    }
    *header = UINT32_MAX;
    EXPECT_EQ(cairn_heap_walk(self.heap, keep_going, self.row[4]), CAIRN_ERROR_CORRUPT);
}

TEST(check, notices_any_flipped_bit_in_a_free_blocks_header) {
    patient self = patient_with_holes(LARGE_BLOCK);
    uint32_t *header = header_of(self.row[1]);
    for (unsigned bit = 0; bit < 32; bit++)
        EXPECT_EQ(check_with_word(self.heap, header, *header ^ 1u << bit).status,
                  CAIRN_ERROR_CORRUPT);
}

TEST(check, names_an_overrun_of_the_last_block) {
    cairn_heap *heap = heap_of(KIB);
    uint8_t *block = exhaust(heap);
    uint32_t *guard = (void *)(block + cairn_heap_usable_size(heap, block));
    for (size_t i = 0; i < COUNT_OF(garbage); i++)
        if (garbage[i] != *guard)
            expect_broken(check_with_word(heap, guard, garbage[i]), CAIRN_INVARIANT_GUARD, guard,
                          1);
}

TEST(check, names_a_wrong_footer) {
    patient self = patient_with_holes(LARGE_BLOCK);
    uint32_t *footer = header_of(self.row[2]) - 1;
    for (size_t i = 0; i < COUNT_OF(garbage); i++)
        expect_broken(check_with_word(self.heap, footer, garbage[i]), CAIRN_INVARIANT_BOUNDARY,
                      header_of(self.row[1]), LARGE_BLOCK + 8);
}

TEST(check, names_a_header_that_disagrees_with_the_block_before_it) {
    patient self = patient_with_holes(LARGE_BLOCK);
    uint32_t after_used = *header_of(self.row[0]);
    expect_broken(check_with_word(self.heap, header_of(self.row[2]), after_used),
                  CAIRN_INVARIANT_BOUNDARY, header_of(self.row[1]), LARGE_BLOCK + 8);
}

TEST(check, names_free_blocks_that_touch) {
    patient self = patient_with_holes(LARGE_BLOCK);
    uint32_t follows_free = *header_of(self.row[2]) ^ *header_of(self.row[0]);
    memcpy(header_of(self.row[2]), header_of(self.row[1]), LARGE_BLOCK + CAIRN_BLOCK_OVERHEAD);
    *header_of(self.row[2]) ^= follows_free;
    expect_broken(cairn_heap_check(self.heap), CAIRN_INVARIANT_MERGED, header_of(self.row[1]),
                  LARGE_BLOCK + 8);
}

// Wild links, and links to real blocks: a live one, the free one itself, and their headers.
static void expect_bad_links_named(const patient *self, uint32_t *link, cairn_invariant invariant) {
    void *const targets[] = {self->row[2], header_of(self->row[2]), self->row[3],
                             header_of(self->row[3])};
    for (size_t i = 0; i < COUNT_OF(garbage) + COUNT_OF(targets); i++) {
        uint32_t value =
            i < COUNT_OF(garbage) ? garbage[i] : (uintptr_t)targets[i - COUNT_OF(garbage)];
        if (value == *link) continue;
        expect_broken(check_with_word(self->heap, link, value), invariant, self->memory, HEAP_SIZE);
    }
}

TEST(check, names_a_write_to_a_free_blocks_links) {
    patient self = patient_with_holes(LARGE_BLOCK);
    uint32_t *links = self.row[3];
    expect_bad_links_named(&self, &links[0], CAIRN_INVARIANT_INDEX);
    expect_bad_links_named(&self, &links[1], CAIRN_INVARIANT_INDEX);
}

TEST(check, names_a_write_to_an_unmerged_blocks_link) {
    patient self = patient_with_holes(SMALL_BLOCK);
    expect_bad_links_named(&self, self.row[3],
                           CAIRN_REALTIME ? CAIRN_INVARIANT_INDEX : CAIRN_INVARIANT_CACHE);
}

TEST(check, names_wrong_control_data) {
    patient self = patient_with_holes(LARGE_BLOCK);
    unsigned named = 0;
    for (uint32_t *word = (void *)self.memory; word < header_of(self.row[0]); word++) {
        if (*word == 0) continue; // may be a null pointer, which no check could follow once changed
        test_note("offset", (size_t)((uint8_t *)word - self.memory));
        cairn_finding finding = check_with_word(self.heap, word, *word + 0x1000);
        if (finding.status == CAIRN_OK) continue;
        EXPECT(lies_within(finding.address, self.memory, HEAP_SIZE));
        named |= 1u << finding.broken;
    }
    EXPECT(named & 1u << CAIRN_INVARIANT_CONTROL);
    EXPECT(named & 1u << CAIRN_INVARIANT_INDEX);
    EXPECT(named & 1u << CAIRN_INVARIANT_TOTALS);
}

TEST(check, changes_no_block_list_or_statistic) {
    patient self = patient_with_holes(SMALL_BLOCK);
    size_t control_words = (size_t)(header_of(self.row[0]) - (uint32_t *)(void *)self.memory);
    uint32_t *control = arena_take(control_words * sizeof *control);
    memcpy(control, self.memory, control_words * sizeof *control);
    size_t blocks_size = HEAP_SIZE - control_words * sizeof *control;
    uint32_t digest = words_digest(header_of(self.row[0]), blocks_size);

    expect_sound(self.heap);
    EXPECT_EQ(words_digest(header_of(self.row[0]), blocks_size), digest);
    size_t changed = 0;
    for (size_t i = 0; i < control_words; i++)
        changed += memcmp(&control[i], self.memory + i * sizeof *control, sizeof *control) != 0;
    EXPECT_LE(changed, 2); // the flag by which it notices changes, and the count of them
}
