// A trace's live blocks, by ID. The table's size follows the number of blocks, not the highest ID,
// so that a small board can replay a trace with large IDs.
#ifndef KERNEL_APP_SLOTS_H
#define KERNEL_APP_SLOTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct slot {
    void *block; // null if the request failed, or a resize to zero freed it
    size_t size;
    uint16_t id;
    bool taken; // clear it to remove the slot
} slot;

typedef struct slot_table {
    slot *slots; // zeroed at first
    size_t capacity;
    size_t reach; // how many places the longest search must try
} slot_table;

size_t slots_capacity_for(size_t most_blocks, uint16_t highest_id);

// Both return null if they cannot.
slot *slots_find(slot_table *self, uint16_t id);
slot *slots_add(slot_table *self, uint16_t id);

#endif
