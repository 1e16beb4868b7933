// The `paging` command: far more records, and a far deeper stack, than its RAM could hold.
#include "kernel/app/paging/backing.h"
#include "kernel/app/paging/josephus.h"
#include "kernel/app/paging/must.h"
#include "kernel/app/pattern.h"

#define RECORDS 400u
#define RECORD_SIZE 256u
#define EDITS 2000u
#define FRAMES 5000u
#define SPACE_SIZE 7168u
#define STACK_HEADS 4u
#define RAM_NEEDED 16384u

// What the program remembers of its records.
typedef struct ledger {
    cairn_record records[RECORDS];
    uint8_t edits[RECORDS];
} ledger;

static cairn_swap swap;
static cairn_records space;
static ledger *known;

static void *take_ram(size_t size) {
    void *memory = calloc(1, size);
    if (!memory) give_up("start", "the heap is too small");
    return memory;
}

static void set_up(void) {
    if (BOARD_RAM_SIZE < RAM_NEEDED) give_up("start", "paging needs a board with 16 KiB of RAM");
    known = take_ram(sizeof *known);
    cairn_store *store = backing_open();
    if (!store) give_up("make the store", "there is no room, or no host");

    const size_t size = CAIRN_SWAP_MEMORY(store->geometry.block_size, store->geometry.block_count);
    const cairn_store_status status = cairn_swap_init(&swap, store, take_ram(size), size);
    if (status != CAIRN_STORE_OK) give_up("make the swap space", cairn_store_describe(status));
    must(cairn_records_init(&space, cairn_system_allocator(), SPACE_SIZE, RECORDS + STACK_HEADS,
                            &swap),
         "make the record space");
    console_printf("RAM: %u bytes for records, %u for the swap space\n", SPACE_SIZE,
                   (unsigned)size);
    console_printf("store: %u KiB in %s\n", BACKING_BLOCKS, backing_name);
}

static uint32_t random_index(void) {
    static uint32_t state = 1;
    state = state * 1664525u + 1013904223u;
    return (state >> 16) % RECORDS;
}

static uint32_t seed_of(uint32_t index) { return known->edits[index] * RECORDS + index; }

static void *pin(uint32_t index, cairn_access access) {
    void *body;
    must(cairn_record_pin(&space, known->records[index], access, &body), "pin a record");
    return body;
}

static void unpin(uint32_t index) {
    must(cairn_record_unpin(&space, known->records[index]), "unpin a record");
}

static void fill(uint32_t index) {
    pattern_fill(pin(index, CAIRN_WRITE), RECORD_SIZE, seed_of(index));
    unpin(index);
}

static void verify(uint32_t index) {
    if (!pattern_holds(pin(index, CAIRN_READ), RECORD_SIZE, seed_of(index))) {
        give_up("verify a record", "its contents have changed");
    }
    unpin(index);
}

static void create_records(void) {
    for (uint32_t index = 0; index < RECORDS; index++) {
        must(cairn_record_create(&space, RECORD_SIZE, &known->records[index]), "create a record");
        fill(index);
    }
    console_printf("records: %u of %u bytes\n", RECORDS, RECORD_SIZE);
}

static void edit_records(void) {
    for (uint32_t edit = 0; edit < EDITS; edit++) {
        const uint32_t index = random_index();
        verify(index);
        known->edits[index]++;
        fill(index);
        verify(random_index());
    }
    console_printf("edited and verified in random order: %u times\n", EDITS);
}

static void recurse(void) {
    const josephus_result result = josephus_recurse(&space, FRAMES);
    console_printf("stack depth: %u frames\n", (unsigned)result.deepest);
    console_printf("Josephus survivor of %u: %u\n", FRAMES, (unsigned)result.survivor);
    if (result.survivor != josephus_by_formula(FRAMES)) give_up("go on", "that answer is wrong");
}

static void verify_everything(void) {
    for (uint32_t index = 0; index < RECORDS; index++) verify(index);
    must(cairn_records_check(&space), "pass the check of the record space");
    console_printf("all records are intact\n");
}

static void report_traffic(void) {
    const cairn_records_stats stats = cairn_records_get_stats(&space);
    console_printf("paged in: %u, out: %u, written: %u\n", (unsigned)stats.page_ins,
                   (unsigned)stats.page_outs, (unsigned)swap.stats.writes);
    console_printf("programmed: %u KiB, erases: %u\n", (unsigned)swap.stats.programmed / 1024,
                   (unsigned)swap.stats.erases);
}

int main(void) {
    set_up();
    create_records();
    edit_records();
    recurse();
    verify_everything();
    report_traffic();
    return EXIT_SUCCESS;
}
