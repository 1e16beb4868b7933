// Turning a block into a report.
#include "internal.h"

static cairn_debug_block describe(const header *h) {
    const uint32_t flags = block_flags(h);
    const void *const freed = block_is_freed(h) ? (const void *)h->history : NULL;
    return (cairn_debug_block){.address = block_payload(h),
                               .size = h->size,
                               .owner = h->owner,
                               .allocated = {h->allocated, flags & ALLOCATED_IS_TEXT},
                               .freed = {freed, flags & FREED_IS_TEXT},
                               .is_freed = block_is_freed(h)};
}

static cairn_debug_report finding(cairn_bug kind, const header *h, const void *pointer) {
    return (cairn_debug_report){.kind = kind, .pointer = pointer, .block = describe(h)};
}

// Bounded, since the program may be writing there still.
static const uint8_t *first_unlike(const void *start, size_t size, uint8_t expected) {
    const uint8_t *byte = start;
    while (--size && *byte == expected) byte++;
    return byte;
}

static cairn_debug_report guard_finding(cairn_bug kind, const header *h, const void *guard) {
    return finding(kind, h, first_unlike(guard, GUARD_SIZE, CAIRN_DEBUG_GUARD));
}

cairn_debug_report cairn_debug_examine(const header *h) {
    uint8_t *const payload = block_payload(h);
    if (!block_is_sealed(h))
        return (cairn_debug_report){
            .kind = CAIRN_BUG_HEADER, .pointer = payload, .block.address = payload};
    if (block_is_freed(h) || block_guards_are_intact(h)) return finding(CAIRN_BUG_NONE, h, payload);
    return guard_is_intact(h->guard) ? guard_finding(CAIRN_BUG_OVERRUN, h, payload + h->size)
                                     : guard_finding(CAIRN_BUG_UNDERRUN, h, h->guard);
}

cairn_debug_report cairn_debug_examine_poison(const header *h, const word *damaged) {
    return finding(CAIRN_BUG_WRITE_AFTER_FREE, h,
                   first_unlike(damaged, sizeof *damaged, CAIRN_DEBUG_POISON));
}
