// A swap space: keeps bodies of any length in a store, and names each by a ticket.
//
// A ticket stays the same until its body is discarded, however often space is reclaimed, and the
// swap space keeps no table of tickets. So a body may hold the only copy of another body's ticket.
// It takes the whole store, overwrites what was there, and forgets everything at a reset.
// It has no lock and its calls wait for the store: use it from one thread, never in an interrupt.
#ifndef CAIRN_SWAP_H
#define CAIRN_SWAP_H

#include <cairn/store.h>

#ifdef __cplusplus
extern "C" {
#endif

// Never CAIRN_NO_TICKET, and below 1 << CAIRN_TICKET_BITS. Once discarded, it may be issued again.
typedef uint32_t cairn_ticket;
#define CAIRN_NO_TICKET 0u
#define CAIRN_TICKET_BITS 24

// A body is stored as one or more runs of cells, each run with a header.
#define CAIRN_SWAP_CELL 32u
#define CAIRN_SWAP_HEADER 12u

// The bytes of RAM that a swap space needs: a bit for each cell, and 4 bytes for each block.
#define CAIRN_SWAP_MEMORY(block_size, block_count)                                                 \
    (((block_size) / (8u * CAIRN_SWAP_CELL) + 4u) * (size_t)(block_count) + 1u)

typedef struct cairn_swap_stats {
    uint32_t capacity; // bytes in all the blocks but one, which is kept for reclaiming space
    uint32_t used;     // bytes in the cells that bodies occupy
    // These count from cairn_swap_init, and wrap.
    uint32_t writes;     // bodies written
    uint32_t programmed; // bytes, with headers, padding and what reclamation copied
    uint32_t erases;
} cairn_swap_stats;

// Only `stats` is public, to read.
typedef struct cairn_swap {
    cairn_swap_stats stats;
    cairn_store *store;
    struct cairn_swap_home *homes;
    uint8_t *live, *blank;
    uint32_t block_cells, spare, open;
    cairn_ticket unreleased;
    uint32_t refusals;
} cairn_swap;

// Makes an empty swap space, without touching the store. `memory`, at any alignment, is its own
// from then on. CAIRN_STORE_INVALID unless the store has 2 to 65,536 blocks, each a multiple of 256
// bytes, and at most 512 MiB, and `size` is at least CAIRN_SWAP_MEMORY.
cairn_store_status cairn_swap_init(cairn_swap *swap, cairn_store *store, void *memory, size_t size);

// Stores a copy of `body`, reclaiming space as needed, and sets `*ticket`. Size zero is allowed.
// CAIRN_STORE_FULL if the free runs, each less a header, add up to less; that programs and erases
// nothing. After any error `*ticket` and every other body are as they were, and the space that the
// write took is freed, at the latest by the next write or discard that can read the store.
// Until then, up to 8 of those fail as CAIRN_STORE_IO; a failure after that may leak the space.
cairn_store_status cairn_swap_write(cairn_swap *swap, const void *body, size_t size,
                                    cairn_ticket *ticket);

// Reads a body, which stays stored. `size` is what was written. CAIRN_STORE_DAMAGED if a checksum
// or the size does not match; CAIRN_STORE_INVALID if the ticket names free space, or none. After
// any error the `size` bytes at `body` hold nothing of use.
cairn_store_status cairn_swap_read(cairn_swap *swap, cairn_ticket ticket, void *body, size_t size);

// Frees a body's space. It reads headers, and never programs or erases. CAIRN_NO_TICKET is ignored.
// After CAIRN_STORE_IO the body is still stored, and may be discarded again. After
// CAIRN_STORE_DAMAGED the ticket is void, and the space from the damaged header on stays occupied.
// CAIRN_STORE_INVALID as for reading.
cairn_store_status cairn_swap_discard(cairn_swap *swap, cairn_ticket ticket);

#ifdef __cplusplus
}
#endif
#endif
