// Setting a record space up, and describing it.
#include "internal.h"
#include "watch.h"

cairn_record_status cairn_records_init(cairn_records *space, cairn_allocator *parent, size_t size,
                                       size_t heads, cairn_swap *swap) {
    if (size < CAIRN_RECORD_OVERHEAD || size > CAIRN_RECORDS_SIZE_MAX ||
        heads > CAIRN_RECORDS_COUNT_MAX || heads > size / sizeof(record_head))
        return CAIRN_RECORD_INVALID;
    const uint32_t usable = (uint32_t)size / GRAIN * GRAIN;
    char *const base = cairn_alloc(parent, usable);
    if (!base) return CAIRN_RECORD_NO_MEMORY;
    *space = (cairn_records){.first_head = (record_head *)(void *)(base + usable) - 1,
                             .base = base,
                             .gap_end = usable,
                             .free = usable,
                             .parent = parent,
                             .swap = swap};
    cairn_watch_poison(space, 0, usable);
    while (space->head_count < heads) cairn_head_add(space);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_records_destroy(cairn_records *space) {
    TRY(cairn_space_enter(space));
    while (space->dormant != 0)
        if (!cairn_dormant_wake(space)) return cairn_space_leave(space, CAIRN_RECORD_NO_MEMORY);
    cairn_free(space->parent, space->base);
    *space = (cairn_records){.busy = true}; // so that later calls fail
    return CAIRN_RECORD_OK;
}

cairn_records_stats cairn_records_get_stats(const cairn_records *space) {
    return (cairn_records_stats){.records = space->head_count - space->idle_count,
                                 .idle_heads = space->idle_count,
                                 .free = space->free + space->dormant,
                                 .cleared = gap_size(space),
                                 .page_ins = space->page_ins,
                                 .page_outs = space->page_outs};
}

const char *cairn_record_describe(cairn_record_status status) {
    static const char *const phrases[] = {
        [CAIRN_RECORD_OK] = "ok",
        [CAIRN_RECORD_NO_MEMORY] = "no room in the record space",
        [CAIRN_RECORD_STALE] = "the record or object does not exist",
        [CAIRN_RECORD_PINNED] = "the record is pinned",
        [CAIRN_RECORD_NOT_PINNED] = "the record is not pinned",
        [CAIRN_RECORD_BUSY] = "the record space is in use, or the caller is an interrupt",
        [CAIRN_RECORD_INVALID] = "a size, an offset or the kind of record is wrong",
        [CAIRN_RECORD_CORRUPT] = "the record space is corrupt",
        [CAIRN_RECORD_STORE_FULL] = "the store is full",
        [CAIRN_RECORD_STORE_IO] = "the store failed",
        [CAIRN_RECORD_STORE_DAMAGED] = "the stored data is damaged",
    };
    return (size_t)status < sizeof phrases / sizeof *phrases ? phrases[status] : "unknown";
}
