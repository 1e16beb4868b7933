// Local heaps: first fit among the chunks that tile each segment.
#include "directory.h"

// A span of zero reaches to the end of the segment, so a new one needs no formatting.
typedef struct chunk {
    uint32_t span, used;
} chunk;

_Static_assert(sizeof(chunk) == CAIRN_LOCAL_OVERHEAD, "a chunk header's size");

// A segment and its entry, both resident until the next call that needs room.
typedef struct open_segment {
    char *bytes;
    uint32_t size;
    directory_entry *entry;
} open_segment;

static chunk *chunk_at(const open_segment *segment, uint32_t offset) {
    return (chunk *)(void *)(segment->bytes + offset);
}

// Whatever an overrun has left in the header, this stays inside the segment.
static uint32_t span_at(const open_segment *segment, uint32_t offset) {
    const uint32_t span = chunk_at(segment, offset)->span / GRAIN * GRAIN;
    return span == 0 || span > segment->size - offset ? segment->size - offset : span;
}

static void merge_and_measure(const open_segment *segment) {
    uint32_t run = 0, longest = 0;
    for (uint32_t at = 0, span; at < segment->size; at += span) {
        span = span_at(segment, at);
        run = chunk_at(segment, at)->used ? 0 : run + span;
        if (run != 0) chunk_at(segment, at + span - run)->span = run;
        if (run > longest) longest = run;
    }
    segment->entry->room = longest;
}

static cairn_record_status open_at(cairn_records *space, cairn_record heap, uint32_t index,
                                   open_segment *segment) {
    directory *list;
    TRY(cairn_directory_open(space, heap, KIND_LOCAL_HEAP, CAIRN_WRITE, &list));
    const cairn_record record = list->entries[index].segment;
    // The anchor keeps the directory resident while the segment comes in, but lets it move.
    record_head *const root = head_at(space, handle_index(heap & ~HANDLE_SEGMENTED));
    void *body;
    cairn_head_change(root, PLACE_ANCHOR, 0);
    const cairn_record_status status = cairn_body_open(space, record, CAIRN_WRITE, &body);
    cairn_head_change(root, 0, PLACE_ANCHOR);
    TRY(status);
    list = head_body(space, root);
    list->size = list->count * list->segment_size;
    *segment = (open_segment){body, list->segment_size, &list->entries[index]};
    return CAIRN_RECORD_OK;
}

// Returns the chunk's offset, or the segment's size if none fits.
static uint32_t carve(const open_segment *segment, uint32_t span) {
    uint32_t at = 0;
    while (at < segment->size && (chunk_at(segment, at)->used || span_at(segment, at) < span))
        at += span_at(segment, at);
    if (at == segment->size) return at;
    const uint32_t rest = span_at(segment, at) - span;
    if (rest != 0) *chunk_at(segment, at + span) = (chunk){rest, false};
    __builtin_memset(chunk_at(segment, at), 0, span);
    *chunk_at(segment, at) = (chunk){span, true};
    return at;
}

static cairn_record_status allocate(cairn_records *space, cairn_record heap, size_t size,
                                    cairn_ref *object) {
    directory *list;
    TRY(cairn_directory_open(space, heap, KIND_LOCAL_HEAP, CAIRN_READ, &list));
    if (size > list->segment_size - sizeof(chunk)) return CAIRN_RECORD_INVALID;
    const uint32_t span = rounded(size == 0 ? 1 : size) + sizeof(chunk);
    uint32_t index = 0;
    while (index < list->count && list->entries[index].room < span) index++;
    if (index == list->count) TRY(cairn_directory_extend(space, heap));

    open_segment segment;
    TRY(open_at(space, heap, index, &segment));
    const uint32_t at = carve(&segment, span);
    merge_and_measure(&segment);
    if (at == segment.size) return CAIRN_RECORD_CORRUPT;
    *object = (cairn_ref){heap, index * segment.size + at + sizeof(chunk)};
    return CAIRN_RECORD_OK;
}

static cairn_record_status release(cairn_records *space, cairn_ref object) {
    directory *list;
    TRY(cairn_directory_open(space, object.record, KIND_LOCAL_HEAP, CAIRN_READ, &list));
    if (object.offset >= list->size) return CAIRN_RECORD_STALE;
    open_segment segment;
    TRY(open_at(space, object.record, object.offset / list->segment_size, &segment));
    const uint32_t start = object.offset % segment.size;
    uint32_t at = 0;
    while (at + sizeof(chunk) < start) at += span_at(&segment, at);
    if (at + sizeof(chunk) != start || !chunk_at(&segment, at)->used) return CAIRN_RECORD_STALE;
    chunk_at(&segment, at)->used = false;
    merge_and_measure(&segment);
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_local_create(cairn_records *space, size_t segment_size,
                                       cairn_record *heap) {
    if (segment_size % GRAIN != 0 || segment_size <= sizeof(chunk) ||
        segment_size > CAIRN_RECORD_MAX)
        return CAIRN_RECORD_INVALID;
    return cairn_directory_create(space, 0, (uint32_t)segment_size, heap);
}

cairn_record_status cairn_local_alloc(cairn_records *space, cairn_record heap, size_t size,
                                      cairn_ref *object) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, allocate(space, heap, size, object));
}

cairn_record_status cairn_local_free(cairn_records *space, cairn_ref object) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, release(space, object));
}
