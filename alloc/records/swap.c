// Bodies, as chains of runs. A ticket is one more than the number of a run's first cell.
#include "store_checksum.h"
#include "swap_cells.h"

// Nothing outlives the program that wrote it, so the fields are in its own byte order.
typedef struct run_header {
    cairn_ticket next; // the run with the body's following bytes
    uint32_t checksum; // of this run's bytes
    uint16_t size;     // of those
    uint16_t seal;     // of the above and the run's own ticket, so that a discard can trust them
} run_header;

_Static_assert(sizeof(run_header) == CAIRN_SWAP_HEADER, "the header has no padding");

static uint16_t seal_of(const run_header *header, cairn_ticket ticket) {
    return (uint16_t)cairn_store_checksum(ticket, header, offsetof(run_header, seal));
}

static cell_run run_of(cairn_ticket ticket, uint32_t size) {
    return (cell_run){ticket - 1, run_cells(size)};
}

static bool is_live(const cairn_swap *swap, cairn_ticket ticket) {
    return cairn_swap_cells_are_live(swap, run_of(ticket, 0));
}

static bool is_sound(const cairn_swap *swap, cairn_ticket ticket, const run_header *header) {
    if (header->seal != seal_of(header, ticket)) return false;
    if (!cairn_swap_cells_are_live(swap, run_of(ticket, header->size))) return false;
    // Only a last run may be empty, so that no chain is followed for ever.
    return header->next == CAIRN_NO_TICKET || header->size != 0;
}

static cairn_store_status read_header(cairn_swap *swap, cairn_ticket ticket, run_header *header) {
    if (!is_live(swap, ticket)) return CAIRN_STORE_DAMAGED;
    const cairn_store_status status =
        cairn_store_read(swap->store, cell_address(swap, ticket - 1), header, sizeof *header);
    if (status != CAIRN_STORE_OK) return status;
    return is_sound(swap, ticket, header) ? CAIRN_STORE_OK : CAIRN_STORE_DAMAGED;
}

// Frees the runs from `*chain` on. After an I/O error, `*chain` is what is left to free.
static cairn_store_status free_chain(cairn_swap *swap, cairn_ticket *chain) {
    while (*chain != CAIRN_NO_TICKET) {
        run_header header;
        const cairn_store_status status = read_header(swap, *chain, &header);
        if (status == CAIRN_STORE_DAMAGED) *chain = CAIRN_NO_TICKET;
        if (status != CAIRN_STORE_OK) return status;
        cairn_swap_cells_free(swap, run_of(*chain, header.size));
        *chain = header.next;
    }
    return CAIRN_STORE_OK;
}

// What an I/O error leaves of a chain is freed by the next write or discard that can read it.
// There is room to remember one, so false means that the call should not risk leaving another. But
// a header that never reads again must not stop the swap space for good.
static bool free_unreleased(cairn_swap *swap) {
    enum { REFUSALS_MAX = 8 };
    (void)free_chain(swap, &swap->unreleased);
    if (swap->unreleased == CAIRN_NO_TICKET || swap->refusals == REFUSALS_MAX) return true;
    swap->refusals++;
    return false;
}

static void free_later(cairn_swap *swap, cairn_ticket chain) {
    swap->unreleased = chain;
    swap->refusals = 0;
}

cairn_store_status cairn_swap_discard(cairn_swap *swap, cairn_ticket ticket) {
    if (ticket == CAIRN_NO_TICKET) return CAIRN_STORE_OK;
    if (!free_unreleased(swap)) return CAIRN_STORE_IO;
    if (!is_live(swap, ticket)) return CAIRN_STORE_INVALID;

    cairn_ticket rest = ticket;
    const cairn_store_status status = free_chain(swap, &rest);
    if (rest == ticket || rest == CAIRN_NO_TICKET) return status;
    free_later(swap, rest);
    return CAIRN_STORE_OK;
}

static cairn_store_status read_bytes(cairn_swap *swap, cairn_ticket ticket,
                                     const run_header *header, uint8_t *bytes) {
    const uint32_t address = cell_address(swap, ticket - 1) + CAIRN_SWAP_HEADER;
    const cairn_store_status status = cairn_store_read(swap->store, address, bytes, header->size);
    if (status != CAIRN_STORE_OK) return status;
    const bool intact = cairn_store_checksum(0, bytes, header->size) == header->checksum;
    return intact ? CAIRN_STORE_OK : CAIRN_STORE_DAMAGED;
}

cairn_store_status cairn_swap_read(cairn_swap *swap, cairn_ticket ticket, void *body, size_t size) {
    if (!is_live(swap, ticket)) return CAIRN_STORE_INVALID;
    size_t done = 0;
    while (ticket != CAIRN_NO_TICKET) {
        run_header header;
        cairn_store_status status = read_header(swap, ticket, &header);
        if (status != CAIRN_STORE_OK) return status;
        if (header.size > size - done) return CAIRN_STORE_DAMAGED;
        if (header.size != 0) status = read_bytes(swap, ticket, &header, (uint8_t *)body + done);
        if (status != CAIRN_STORE_OK) return status;
        done += header.size;
        ticket = header.next;
    }
    return done == size ? CAIRN_STORE_OK : CAIRN_STORE_DAMAGED;
}

// Programs one cell with a header, if there is one, then `size` bytes, then padding.
static cairn_store_status program_cell(cairn_swap *swap, uint32_t address, const run_header *header,
                                       const uint8_t *bytes, uint32_t size) {
    uint8_t cell[CELL];
    __builtin_memset(cell, CAIRN_STORE_ERASED, CELL);
    if (header) __builtin_memcpy(cell, header, sizeof *header);
    __builtin_memcpy(header ? cell + sizeof *header : cell, bytes, size);
    return swap_program(swap, address, cell, CELL);
}

// The cells between the first and the last go to the store straight from the body.
static cairn_store_status program_run(cairn_swap *swap, uint32_t address, const run_header *header,
                                      const uint8_t *bytes) {
    const uint32_t front = header->size < run_room(1) ? header->size : run_room(1);
    const uint32_t back = (header->size - front) % CELL;
    const uint32_t middle = header->size - front - back;

    cairn_store_status status = program_cell(swap, address, header, bytes, front);
    if (status == CAIRN_STORE_OK)
        status = swap_program(swap, address + CELL, bytes + front, middle);
    if (status != CAIRN_STORE_OK || back == 0) return status;
    return program_cell(swap, address + CELL + middle, NULL, bytes + front + middle, back);
}

// Writes as many of the last of `*size` bytes as one run takes, and puts it in front of `*chain`.
static cairn_store_status prepend_run(cairn_swap *swap, const uint8_t *body, size_t *size,
                                      cairn_ticket *chain) {
    cell_run run;
    cairn_store_status status = cairn_swap_cells_take(swap, *size, &run);
    if (status != CAIRN_STORE_OK) return status;

    const size_t part = *size < run_room(run.count) ? *size : run_room(run.count);
    const uint8_t *bytes = body + (*size - part);
    run_header header = {*chain, cairn_store_checksum(0, bytes, part), (uint16_t)part, 0};
    header.seal = seal_of(&header, run.first + 1);
    status = program_run(swap, cell_address(swap, run.first), &header, bytes);
    if (status != CAIRN_STORE_OK) {
        cairn_swap_cells_free(swap, run);
        return status;
    }
    *size -= part;
    *chain = run.first + 1;
    return CAIRN_STORE_OK;
}

// From back to front, so that each header can name the next run when it is programmed.
cairn_store_status cairn_swap_write(cairn_swap *swap, const void *body, size_t size,
                                    cairn_ticket *ticket) {
    if (!free_unreleased(swap)) return CAIRN_STORE_IO;
    if (!cairn_swap_cells_suffice(swap, size)) return CAIRN_STORE_FULL;
    if (size == 0) body = ""; // it may be null

    cairn_ticket chain = CAIRN_NO_TICKET;
    cairn_store_status status;
    do {
        status = prepend_run(swap, body, &size, &chain);
    } while (status == CAIRN_STORE_OK && size != 0);

    if (status == CAIRN_STORE_OK) {
        swap->stats.writes++;
        *ticket = chain;
    } else if (chain != CAIRN_NO_TICKET) {
        (void)free_chain(swap, &chain);
        if (chain != CAIRN_NO_TICKET) free_later(swap, chain);
    }
    return status;
}
