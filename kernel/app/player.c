#include "kernel/app/player.h"
#include "kernel/app/pattern.h"
#include "kernel/counter.h"
#include <cairn/heap.h>
#include <stdlib.h>

static void *timed_call(player *self, const trace_operation *operation, void *block) {
    size_t size = operation->size;
    uint32_t before;
    // Each case reads the counter for itself, so that choosing the case is not counted.
    switch (operation->call) {
    case TRACE_ALLOCATE:
        before = counter_read();
        block = malloc(size);
        break;
    case TRACE_ZEROED:
        before = counter_read();
        block = calloc(1, size);
        break;
    case TRACE_RESIZE:
        before = counter_read();
        block = realloc(block, size);
        break;
    default:
        before = counter_read();
        free(block);
        block = NULL;
    }
    self->cost += counter_elapsed(before, counter_read());
    return block;
}

static bool is_intact(const slot *entry) {
    return pattern_holds(entry->block, entry->size, entry->id);
}

// Whether `block` is what the call should have made of `entry`.
static bool is_right(const slot *entry, const trace_operation *operation, const void *block) {
    if ((uintptr_t)block % CAIRN_ALIGNMENT != 0) return false;
    if (operation->call == TRACE_ZEROED) return pattern_is_zero(block, operation->size);
    size_t kept = entry->size < operation->size ? entry->size : operation->size;
    return pattern_holds(block, kept, entry->id);
}

static void widen_span(player *self, const void *block, size_t size) {
    uintptr_t start = (uintptr_t)block - CAIRN_BLOCK_OVERHEAD, end = (uintptr_t)block + size;
    if (self->lowest == 0 || start < self->lowest) self->lowest = start;
    if (end > self->highest) self->highest = end;
}

static void adopt(player *self, slot *entry, void *block, size_t size) {
    self->live = self->live - entry->size + size;
    if (self->live > self->live_peak) self->live_peak = self->live;
    if (block != NULL) widen_span(self, block, size);
    entry->block = block;
    entry->size = size;
    pattern_fill(block, size, entry->id);
}

static player_outcome perform(player *self, slot *entry, const trace_operation *operation) {
    if (!is_intact(entry)) return PLAYER_BAD_BLOCK;
    bool releases = operation->call == TRACE_FREE || (operation->size == 0 && entry->block != NULL);
    void *block = timed_call(self, operation, entry->block);
    self->operations++;
    if (block == NULL && !releases) {
        self->refusals++;
        return PLAYER_REFUSED;
    }
    if (!is_right(entry, operation, block)) return PLAYER_BAD_BLOCK;
    adopt(self, entry, block, operation->size);
    entry->taken = operation->call != TRACE_FREE;
    return PLAYER_DONE;
}

player_outcome player_step(player *self, const trace_operation *operation) {
    slot *entry = slots_find(&self->table, operation->id);
    if (operation->call == TRACE_RESIZE || operation->call == TRACE_FREE) {
        return entry == NULL ? PLAYER_ID_NOT_LIVE : perform(self, entry, operation);
    }
    if (entry != NULL && entry->block != NULL) return PLAYER_ID_IN_USE;
    if (entry == NULL) entry = slots_add(&self->table, operation->id);
    return entry == NULL ? PLAYER_TABLE_FULL : perform(self, entry, operation);
}

const slot *player_find_damage(const player *self) {
    for (size_t i = 0; i < self->table.capacity; i++) {
        const slot *entry = &self->table.slots[i];
        if (entry->taken && !is_intact(entry)) return entry;
    }
    return NULL;
}
