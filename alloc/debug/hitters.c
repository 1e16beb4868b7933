// Reading out the heavy hitters.
#include "internal.h"

// Keeps `list` sorted, dropping its lightest once it is full. Returns the new count.
static size_t insert(cairn_debug_tally *list, size_t count, size_t capacity,
                     const cairn_debug_tally *tally) {
    size_t place = count;
    for (; place > 0 && list[place - 1].bytes < tally->bytes; place--)
        if (place < capacity) list[place] = list[place - 1];
    if (place < capacity) list[place] = *tally;
    return count < capacity ? count + 1 : count;
}

BLAMES_CALLER size_t cairn_debug_heavy_hitters(cairn_debug *self, cairn_debug_tally *heaviest,
                                               size_t capacity) {
    size_t count = 0;
    for (size_t i = 0; i < self->tables.tallies_length; i++) {
        uint32_t saved;
        if (!lock_or_fault(&saved, NULL, CAIRN_CALLER)) break;
        const cairn_debug_tally tally = self->tables.tallies[i];
        cairn_port_unlock(saved);
        if (tally.calls) count = insert(heaviest, count, capacity, &tally);
    }
    return count;
}
