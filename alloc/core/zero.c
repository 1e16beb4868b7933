// Zeroed allocation.
#include "entry.h"

BLAMING void *cairn_heap_alloc_zeroed(cairn_heap *heap, size_t count, size_t size) {
    return entry_alloc_zeroed(heap, count, size);
}

// Volatile keeps these as single stores, which take a cycle each; a paired store takes three.
#define CLEAR_PAIR(n)                                                                              \
    words[2 * (n) + 1] = zero;                                                                     \
    words[2 * (n)] = zero;                                                                         \
    __attribute__((fallthrough));                                                                  \
    case n:

// Clears a block: one word and a number of pairs, all aligned, so none of memset's edge handling is
// needed. It works downwards in rounds of 16 pairs, entering the first part-way.
APART void *cairn_core_zero(void *payload) {
    uint32_t pairs = header_span(payload_header(payload)) - 1;
    uint32_t zero = 0;
    SETTLE(zero);
    ((volatile word_t *)payload)[2 * pairs] = zero;
    volatile word_t *words = (word_t *)payload + pairs / 16 * 32;
    SETTLE(words);
    switch (pairs % 16) {
    default:
        __builtin_unreachable();
        do {
            SETTLE(payload);
            words -= 32;
            OPAQUE(words);
            // clang-format off
            CLEAR_PAIR(15) CLEAR_PAIR(14) CLEAR_PAIR(13) CLEAR_PAIR(12)
            CLEAR_PAIR(11) CLEAR_PAIR(10) CLEAR_PAIR(9) CLEAR_PAIR(8)
            CLEAR_PAIR(7) CLEAR_PAIR(6) CLEAR_PAIR(5) CLEAR_PAIR(4)
            CLEAR_PAIR(3) CLEAR_PAIR(2) CLEAR_PAIR(1) CLEAR_PAIR(0);
            // clang-format on
        } while (UNLIKELY(words != payload));
    }
    return payload;
}

APART void *cairn_core_alloc_zeroed(size_t size, cairn_heap *heap, lock_t lock,
                                    const void *caller) {
    if (DEFERRING) lock_yield(lock);
    void *const payload = cairn_core_alloc_other(size, heap, lock, caller);
    return payload ? cairn_core_zero(payload) : NULL;
}
