// The calls that interrupts may make. All that is rare is in separate functions, reached by a jump.
#include "../layers/masking.h"
#include "internal.h"
#include "watch.h"

#define RARE __attribute__((noinline, cold))
#define QUICK static inline __attribute__((always_inline))

// Keeps a variable in r12, which GCC is slow to pick and which spares a stack frame. Any call may
// overwrite it, so the lock must make none.
#if defined(__thumb2__) && defined(__OPTIMIZE__) && !defined(CAIRN_NO_HINTS) &&                    \
    CAIRN_PORT_INLINE && !defined(__clang__)
#define IN_SCRATCH(declaration) register declaration __asm__("r12")
#else
#define IN_SCRATCH(declaration) declaration
#endif

// Under the lock.
QUICK bool is_resident(const cairn_records *space, cairn_record record) {
    return handle_index(record) < space->head_count &&
           head_at(space, handle_index(record))->tag == handle_generation(record);
}

// Under the lock. False if the body is not there, or has all the pins that it can count.
QUICK bool add_pin(cairn_records *space, cairn_record record, cairn_access access, void **body) {
    if (!is_resident(space, record)) return false;
    record_head *const head = head_at(space, handle_index(record));
    uint32_t place;
    if (__builtin_add_overflow(head->place, PLACE_PIN, &place)) return false;
    head->place = place | flags_for(access);
    *body = head_body(space, head);
    return true;
}

static cairn_record_status fetch_and_pin(cairn_records *space, cairn_record record,
                                         cairn_access access, void **body) {
    void *unpinned;
    TRY(cairn_body_open(space, record, CAIRN_READ, &unpinned));
    const uint32_t saved = cairn_port_lock();
    const bool pinned = add_pin(space, record, access, body);
    cairn_port_unlock(saved);
    return pinned ? CAIRN_RECORD_OK : CAIRN_RECORD_PINNED;
}

RARE static cairn_record_status pin_slowly(cairn_records *space, cairn_record record,
                                           cairn_access access, void **body) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, __builtin_return_address(0))) return CAIRN_RECORD_BUSY;
    record_head *head;
    const cairn_record_status found = cairn_head_find(space, record, &head);
    const bool resident = is_resident(space, record), pinned = add_pin(space, record, access, body);
    cairn_port_unlock(saved);
    TRY(found);
    if (resident) return pinned ? CAIRN_RECORD_OK : CAIRN_RECORD_PINNED;
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, fetch_and_pin(space, record, access, body));
}

cairn_record_status cairn_record_pin(cairn_records *space, cairn_record record, cairn_access access,
                                     void **body) {
    const uint32_t saved = cairn_port_lock();
    if (__builtin_expect(cairn_port_held_quickly(saved) && add_pin(space, record, access, body),
                         1)) {
        cairn_port_unlock(saved);
        return CAIRN_RECORD_OK;
    }
    cairn_port_unlock(saved);
    return pin_slowly(space, record, access, body);
}

// Under the lock.
QUICK bool remove_pin(cairn_records *space, cairn_record record) {
    if (!is_resident(space, record)) return false;
    record_head *const head = head_at(space, handle_index(record));
    uint32_t place;
    if (__builtin_sub_overflow(head->place, PLACE_PIN, &place)) return false;
    head->place = place;
    block_touch(space, head_block(space, head), record);
    return true;
}

RARE static cairn_record_status unpin_slowly(cairn_records *space, cairn_record record) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, __builtin_return_address(0))) return CAIRN_RECORD_BUSY;
    record_head *head;
    const cairn_record_status found = cairn_head_find(space, record, &head);
    const bool unpinned = remove_pin(space, record);
    cairn_port_unlock(saved);
    TRY(found);
    if (!unpinned) return CAIRN_RECORD_NOT_PINNED;
    cairn_watch_unpinned(space, record);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_record_unpin(cairn_records *space, cairn_record record) {
    IN_SCRATCH(const uint32_t saved) = cairn_port_lock();
    if (__builtin_expect(cairn_port_held_quickly(saved) && remove_pin(space, record), 1)) {
        cairn_port_unlock(saved);
        cairn_watch_unpinned(space, record);
        return CAIRN_RECORD_OK;
    }
    cairn_port_unlock(saved);
    return unpin_slowly(space, record);
}

cairn_record_status cairn_record_size(cairn_records *space, cairn_record record, size_t *size) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, __builtin_return_address(0))) return CAIRN_RECORD_BUSY;
    record_head *head;
    const cairn_record_status found = cairn_head_find(space, record, &head);
    if (found == CAIRN_RECORD_OK) *size = head->size;
    cairn_port_unlock(saved);
    return found;
}
