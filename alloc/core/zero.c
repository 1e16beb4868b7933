// Zeroed allocation.
#include "entry.h"

void *cairn_heap_alloc_zeroed(cairn_heap *heap, size_t count, size_t size) {
    return entry_alloc_zeroed(heap, count, size, CALLER);
}

// Volatile keeps these as single stores, which take a cycle each; paired ones take three.
#define CLEAR_PAIR(n)                                                                              \
    case n:                                                                                        \
        words[2 * (n)] = 0;                                                                        \
        words[2 * (n)-1] = 0;                                                                      \
        __attribute__((fallthrough))

// Clears the block that serves `size`: one word and a number of pairs, all aligned, so none of
// memset's edge handling is needed. The first round is the short one.
APART void *cairn_core_zero(void *payload, size_t size) {
    enum { ROUND = 15 };
    volatile header_t *words = payload;
    uint32_t pairs = (uint32_t)(size + 3) / 8;
    words[0] = 0;
    for (;;) {
        switch (pairs) {
        default:
            CLEAR_PAIR(15);
            CLEAR_PAIR(14);
            CLEAR_PAIR(13);
            CLEAR_PAIR(12);
            CLEAR_PAIR(11);
            CLEAR_PAIR(10);
            CLEAR_PAIR(9);
            CLEAR_PAIR(8);
            CLEAR_PAIR(7);
            CLEAR_PAIR(6);
            CLEAR_PAIR(5);
            CLEAR_PAIR(4);
            CLEAR_PAIR(3);
            CLEAR_PAIR(2);
            CLEAR_PAIR(1);
        case 0:
            break;
        }
        if (LIKELY(pairs <= ROUND)) return payload;
        pairs -= ROUND;
        words += 2 * ROUND;
    }
}
