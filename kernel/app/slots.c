#include "kernel/app/slots.h"

size_t slots_capacity_for(size_t most_blocks, uint16_t highest_id) {
    size_t roomy = most_blocks + most_blocks / 4;
    return (roomy < highest_id ? roomy : highest_id) + 1;
}

// IDs that fit the table map to themselves. The rest are scattered, or their runs would collide.
static slot *place(const slot_table *self, uint16_t id, size_t attempt) {
    size_t home = id < self->capacity ? id : id * 0x9E3779B1u >> 8;
    return &self->slots[(home + attempt) % self->capacity];
}

slot *slots_find(slot_table *self, uint16_t id) {
    for (size_t attempt = 0; attempt < self->reach; attempt++) {
        slot *candidate = place(self, id, attempt);
        if (candidate->taken && candidate->id == id) return candidate;
    }
    return NULL;
}

slot *slots_add(slot_table *self, uint16_t id) {
    for (size_t attempt = 0; attempt < self->capacity; attempt++) {
        slot *candidate = place(self, id, attempt);
        if (candidate->taken) continue;
        if (attempt >= self->reach) self->reach = attempt + 1;
        *candidate = (slot){.id = id, .taken = true};
        return candidate;
    }
    return NULL;
}
