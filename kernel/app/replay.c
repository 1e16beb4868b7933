// Reads a trace twice: to check its syntax and size the table of IDs, then to play it.
#include "boot/layout.h"
#include "kernel/app/commands.h"
#include "kernel/app/player.h"
#include "kernel/app/require.h"
#include "kernel/console.h"
#include "kernel/counter.h"
#include "kernel/exit.h"
#include "kernel/page_trap.h"
#include <cairn/inspect.h>
#include <cairn/system.h>
#include <string.h>

#define OPERATIONS_PER_TRIM 64
#define DOES_NOT_FIT "the trace does not fit " BOARD_NAME

typedef struct replay {
    const char *path;
    bool trap_pages;
    trace_reader reader;
    player player;
    size_t heap_size;
} replay;

static void open_trace(replay *self) {
    if (trace_open(&self->reader, self->path)) return;
    console_errorf("cannot open the trace %s\n", self->path);
    exit(EXIT_BAD_INPUT);
}

static void close_trace(replay *self) {
    trace_close(&self->reader);
    if (self->reader.error == NULL) return;
    console_errorf("line %u: %s\n", self->reader.line, self->reader.error);
    exit(EXIT_BAD_INPUT);
}

static size_t count_slots(replay *self) {
    size_t blocks = 0, most_blocks = 0;
    uint16_t highest_id = 0;
    open_trace(self);
    for (trace_operation operation; trace_next(&self->reader, &operation);) {
        if (operation.call == TRACE_ALLOCATE || operation.call == TRACE_ZEROED) blocks++;
        if (operation.call == TRACE_FREE && blocks > 0) blocks--;
        if (blocks > most_blocks) most_blocks = blocks;
        if (operation.id > highest_id) highest_id = operation.id;
    }
    close_trace(self);
    return slots_capacity_for(most_blocks, highest_id);
}

// The table takes the top of RAM, outside the heap, so that it shows in none of the figures.
static void divide_memory(replay *self, size_t slot_count) {
    size_t available = layout_span(__heap_start, __heap_end);
    size_t table_size = slot_count * sizeof(slot);
    if (table_size + CAIRN_REGION_MIN > available) {
        console_errorf(DOES_NOT_FIT ": its IDs alone need %u bytes, and RAM has %u to spare\n",
                       (unsigned)table_size, (unsigned)(available - CAIRN_REGION_MIN));
        exit(EXIT_FAILURE);
    }
    self->heap_size = available - table_size;
    slot *slots = memset(__heap_start + self->heap_size, 0, table_size);
    self->player.table = (slot_table){.slots = slots, .capacity = slot_count};
    require_ok(cairn_system_init(__heap_start, self->heap_size), "set the heap up");
}

static void attach_traps(void) {
    require_pages(cairn_system_heap(), &page_trap_pages);
    cairn_pages_trim(cairn_system_heap());
    cairn_heap_reset_peaks(cairn_system_heap());
}

static void explain_refusal(const replay *self, size_t size) {
    console_errorf(
        "line %u: no room for %u bytes, with %u live in a heap of %u: ", self->reader.line,
        (unsigned)size, (unsigned)self->player.live, (unsigned)self->heap_size);
    console_errorf(DOES_NOT_FIT "\n");
}

static _Noreturn void stop(const replay *self, unsigned id, const char *cause, int status) {
    console_errorf("line %u: ID %u %s\n", self->reader.line, id, cause);
    exit(status);
}

static void step(replay *self, const trace_operation *operation) {
    switch (player_step(&self->player, operation)) {
    case PLAYER_DONE:
        break;
    case PLAYER_REFUSED:
        if (self->player.refusals == 1) explain_refusal(self, operation->size);
        break;
    case PLAYER_ID_IN_USE:
        stop(self, operation->id, "is already in use: free it first", EXIT_BAD_INPUT);
    case PLAYER_ID_NOT_LIVE:
        stop(self, operation->id, "is not live: never allocated, or freed already", EXIT_BAD_INPUT);
    case PLAYER_TABLE_FULL:
        stop(self, operation->id, "is one too many: the file has changed", EXIT_BAD_INPUT);
    case PLAYER_BAD_BLOCK:
        stop(self, operation->id, "is misaligned or has the wrong contents", EXIT_FAILURE);
    }
}

static void play(replay *self) {
    counter_start();
    open_trace(self);
    for (trace_operation operation; trace_next(&self->reader, &operation);) {
        step(self, &operation);
        if (self->trap_pages && self->player.operations % OPERATIONS_PER_TRIM == 0) {
            cairn_pages_trim(cairn_system_heap());
        }
    }
    close_trace(self);
}

static void verify(const replay *self) {
    const slot *damaged = player_find_damage(&self->player);
    if (damaged != NULL) stop(self, damaged->id, "has lost its contents", EXIT_FAILURE);
    require_sound(cairn_system_heap());
    page_trap_verify();
}

// The RAM that the heap could not have done without: its committed pages, or else its blocks' span.
static size_t peak_footprint(const replay *self) {
    if (self->trap_pages) return cairn_heap_stats(cairn_system_heap()).consumed_peak;
    return self->player.highest - self->player.lowest;
}

static void report(const replay *self) {
    const player *result = &self->player;
    unsigned calls = result->operations;
    unsigned tenths = (unsigned)((result->cost * 10 + calls / 2) / calls);
    console_printf("operations: %u\n", result->operations);
    console_printf("peak live bytes: %u\n", (unsigned)result->live_peak);
    console_printf("failed requests: %u\n", result->refusals);
    console_printf("peak footprint bytes: %u\n", (unsigned)peak_footprint(self));
    console_printf("%s per call: %u.%u\n", counter_unit(), tenths / 10, tenths % 10);
}

int command_replay(const char *path, bool trap_pages) {
    replay self = {.path = path, .trap_pages = trap_pages};
    divide_memory(&self, count_slots(&self));
    if (trap_pages) attach_traps();
    play(&self);
    if (self.player.operations == 0) {
        console_errorf("the trace has no operations\n");
        return EXIT_BAD_INPUT;
    }
    verify(&self);
    report(&self);
    return self.player.refusals == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
