// A readable list of the blocks in a stack of allocators.
#include "internal.h"
#include "text.h"

typedef struct listing {
    output out;
    size_t blocks, bytes; // in use
} listing;

static void count(listing *list, size_t size) {
    list->blocks++;
    list->bytes += size;
}

static bool list_debug_block(void *context, cairn_debug_report *finding, uint32_t serial) {
    (void)serial;
    listing *const list = context;
    const cairn_debug_block *const block = &finding->block;
    if (!block->is_freed) count(list, block->size);
    cairn_debug_put_block(&list->out, block->is_freed ? "  quarantined " : "  used        ", block);
    if (finding->kind != CAIRN_BUG_NONE) {
        put(&list->out, ", ");
        put(&list->out, cairn_bug_describe(finding->kind));
    }
    cairn_debug_put_site(&list->out, ", from ", block->allocated);
    put(&list->out, "\n");
    return true;
}

static bool list_block(void *context, const cairn_block_info *info) {
    static const char *const labels[] = {
        [CAIRN_BLOCK_USED] = "  used        ",
        [CAIRN_BLOCK_FREE] = "  free        ",
        [CAIRN_BLOCK_DECOMMITTED] = "  decommitted ",
        [CAIRN_BLOCK_INTERNAL] = "  internal    ",
    };
    listing *const list = context;
    if (info->state == CAIRN_BLOCK_USED) count(list, info->size);
    const cairn_debug_block block = {.address = info->address, .size = info->size};
    cairn_debug_put_block(&list->out, labels[info->state], &block);
    put(&list->out, "\n");
    return true;
}

static cairn_status list_blocks(cairn_allocator *allocator, cairn_site site, listing *list) {
    if (allocator->calls != &cairn_debug_calls) return cairn_walk(allocator, list_block, list);
    const bool allowed = cairn_debug_survey((cairn_debug *)allocator, site, list_debug_block, list);
    return allowed ? CAIRN_OK : CAIRN_ERROR_UNPRIVILEGED;
}

static void dump_one(cairn_allocator *allocator, cairn_site site, output out) {
    put(&out, allocator->name ? allocator->name : "unnamed");
    put(&out, ":\n");
    if (!allocator->calls->walk) {
        put(&out, "  cannot list its blocks\n");
        return;
    }
    listing list = {out, 0, 0};
    const cairn_status status = list_blocks(allocator, site, &list);
    if (status == CAIRN_OK) {
        cairn_debug_put_number(&out, "  in use: ", list.bytes);
        cairn_debug_put_number(&out, " bytes in ", list.blocks);
        put(&out, list.blocks == 1 ? " block\n" : " blocks\n");
    } else {
        put(&out, "  cut short: ");
        put(&out, cairn_status_describe(status));
        put(&out, "\n");
    }
}

BLAMES_CALLER void cairn_debug_dump(cairn_allocator *allocator, cairn_debug_writer *write,
                                    void *context) {
    const output out = {write, context};
    for (; allocator; allocator = allocator->parent) {
        dump_one(allocator, CAIRN_CALLER, out);
        if (allocator->parent) put(&out, "over ");
    }
}
