#include "kernel/page_set.h"
#include "boot/layout.h"

static size_t index_of(uintptr_t address) { return (address - (uintptr_t)__ram_start) / PAGE_SIZE; }
static uintptr_t address_of(size_t index) { return (uintptr_t)__ram_start + index * PAGE_SIZE; }

static bool has_index(const page_set *self, size_t index) {
    return self->bits[index / 32] >> index % 32 & 1;
}

void page_set_mark(page_set *self, page_run pages, bool member) {
    for (size_t i = index_of(pages.start); i < index_of(pages.end); i++) {
        if (has_index(self, i) != member) self->bits[i / 32] ^= 1u << i % 32;
    }
}

bool page_set_has(const page_set *self, uintptr_t address) {
    return index_of(address) < PAGE_COUNT && has_index(self, index_of(address));
}

// The first index from `index` on whose membership is not `member`, or PAGE_COUNT.
static size_t skip(const page_set *self, size_t index, bool member) {
    uint32_t whole_word = member ? UINT32_MAX : 0;
    while (index < PAGE_COUNT && has_index(self, index) == member) {
        index = self->bits[index / 32] == whole_word ? (index | 31) + 1 : index + 1;
    }
    return index < PAGE_COUNT ? index : PAGE_COUNT;
}

page_run page_set_next_run(const page_set *self, uintptr_t from) {
    size_t first = skip(self, from < address_of(0) ? 0 : index_of(from), false);
    return (page_run){address_of(first), address_of(skip(self, first, true))};
}
