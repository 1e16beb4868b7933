// Allocating.
#include "create.h"

STEP void *create(cairn_debug *self, cairn_site site, size_t alignment, size_t size, uint8_t fill) {
    header *const h = obtain(self, site, alignment, size);
    if (!h) return NULL;
    block_fill(h, size, fill);
    label(h, site, size);
    h->owner = NULL;

    const unsigned lead_log2 = lead_log2_for(alignment);
    uint32_t saved;
    if (!lock_or_fault(&saved, NULL, site)) {
        cairn_free(self->allocator.parent, block_payload(h) - ((size_t)1 << lead_log2));
        return NULL;
    }
    h->history = self->serial++;
    publish(self, site, h, lead_log2);
    cairn_port_unlock(saved);
    return block_payload(h);
}

static void *create_plain(cairn_debug *self, cairn_site site, size_t size, uint8_t fill) {
    return create(self, site, CAIRN_ALIGNMENT, size, fill);
}

void *cairn_debug_alloc(cairn_debug *self, cairn_site site, size_t size) {
    return create_plain(self, site, size, CAIRN_DEBUG_FRESH);
}

void *cairn_debug_alloc_zeroed(cairn_debug *self, cairn_site site, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) total = SIZE_MAX;
    return create_plain(self, site, total, 0);
}

void *cairn_debug_alloc_aligned(cairn_debug *self, cairn_site site, size_t alignment, size_t size) {
    if (!cairn_layer_is_alignment(alignment)) return NULL;
    return create(self, site, alignment, size, CAIRN_DEBUG_FRESH);
}
