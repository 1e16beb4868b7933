// What arrays and local heaps share: their segments, and references into them.
#include "directory.h"

_Static_assert(sizeof(directory) + CAIRN_SEGMENTS_MAX * sizeof(directory_entry) <= CAIRN_RECORD_MAX,
               "a directory fits one body");

static cairn_record root_of(cairn_record record) { return record & ~HANDLE_SEGMENTED; }

static size_t directory_size(uint32_t count) {
    return sizeof(directory) + count * sizeof(directory_entry);
}

cairn_record_status cairn_directory_open(cairn_records *space, cairn_record record,
                                         directory_kind kind, cairn_access access,
                                         directory **opened) {
    record_head *head;
    TRY(cairn_head_find(space, root_of(record), &head));
    if (!(record & HANDLE_SEGMENTED)) return CAIRN_RECORD_INVALID;
    void *body;
    TRY(cairn_body_open(space, root_of(record), access, &body));
    *opened = body;
    const directory_kind actual = (*opened)->element_size != 0 ? KIND_ARRAY : KIND_LOCAL_HEAP;
    return kind == KIND_ANY || kind == actual ? CAIRN_RECORD_OK : CAIRN_RECORD_INVALID;
}

static cairn_record_status create(cairn_records *space, const directory *empty,
                                  cairn_record *record) {
    cairn_record root;
    TRY(cairn_body_create(space, sizeof *empty, &root));
    *(directory *)head_body(space, head_at(space, handle_index(root))) = *empty;
    *record = root | HANDLE_SEGMENTED;
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_directory_create(cairn_records *space, uint32_t element_size,
                                           uint32_t segment_size, cairn_record *record) {
    const directory empty = {.element_size = element_size, .segment_size = segment_size};
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, create(space, &empty, record));
}

static cairn_record_status append(cairn_records *space, cairn_record record, uint32_t count,
                                  cairn_record segment) {
    directory *list;
    TRY(cairn_body_resize(space, root_of(record), directory_size(count + 1)));
    TRY(cairn_directory_open(space, record, KIND_ANY, CAIRN_WRITE, &list));
    list->entries[count] = (directory_entry){segment, list->segment_size};
    list->count++;
    return CAIRN_RECORD_OK;
}

// Destroys the segment that a failed extension left, which the store may have prevented then.
static cairn_record_status drop_unlisted(cairn_records *space) {
    if (space->unlisted == CAIRN_NO_RECORD) return CAIRN_RECORD_OK;
    TRY(cairn_body_destroy(space, space->unlisted));
    space->unlisted = CAIRN_NO_RECORD;
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_directory_extend(cairn_records *space, cairn_record record) {
    directory *list;
    TRY(drop_unlisted(space));
    TRY(cairn_directory_open(space, record, KIND_ANY, CAIRN_READ, &list));
    const uint32_t count = list->count;
    if (count == CAIRN_SEGMENTS_MAX) return CAIRN_RECORD_NO_MEMORY;
    cairn_record segment;
    TRY(cairn_body_create(space, list->segment_size, &segment));
    const cairn_record_status status = append(space, record, count, segment);
    if (status != CAIRN_RECORD_OK) {
        space->unlisted = segment;
        drop_unlisted(space);
    }
    return status;
}

cairn_record_status cairn_directory_truncate(cairn_records *space, cairn_record record,
                                             uint32_t count) {
    directory *list;
    TRY(drop_unlisted(space));
    TRY(cairn_directory_open(space, record, KIND_ANY, CAIRN_WRITE, &list));
    for (uint32_t i = count; i < list->count; i++) {
        record_head *head;
        TRY(cairn_head_find(space, list->entries[i].segment, &head));
        if (head_is_pinned(head)) return CAIRN_RECORD_PINNED;
    }
    // Destroying moves nothing, so `list` stays valid.
    for (; list->count > count; list->count--) {
        const uint32_t last = list->count - 1;
        TRY(cairn_body_destroy(space, list->entries[last].segment));
        if (list->size > last * list->segment_size) list->size = last * list->segment_size;
    }
    return cairn_body_resize(space, root_of(record), directory_size(list->count));
}

static cairn_record_status destroy(cairn_records *space, cairn_record record) {
    TRY(cairn_directory_truncate(space, record, 0));
    return cairn_body_destroy(space, root_of(record));
}

cairn_record_status cairn_segments_destroy(cairn_records *space, cairn_record record) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, destroy(space, record));
}

static bool lies_within(size_t offset, size_t size, size_t whole) {
    return offset <= whole && size <= whole - offset;
}

// Turns a reference into a segmented record into one into its segment.
static cairn_record_status resolve(cairn_records *space, cairn_ref *ref, size_t size) {
    const cairn_record root = root_of(ref->record);
    void *body;
    TRY(cairn_record_pin(space, root, CAIRN_READ, &body));
    const directory *const list = body;
    const bool inside = ref->offset < list->size && lies_within(ref->offset, size, list->size);
    if (inside)
        *ref = (cairn_ref){list->entries[ref->offset / list->segment_size].segment,
                           ref->offset % list->segment_size};
    TRY(cairn_record_unpin(space, root));
    return inside ? CAIRN_RECORD_OK : CAIRN_RECORD_INVALID;
}

cairn_record_status cairn_ref_pin(cairn_records *space, cairn_ref ref, size_t size,
                                  cairn_access access, cairn_pinned *pinned) {
    if (ref.record & HANDLE_SEGMENTED) TRY(resolve(space, &ref, size));
    size_t whole;
    TRY(cairn_record_size(space, ref.record, &whole));
    if (!lies_within(ref.offset, size, whole)) return CAIRN_RECORD_INVALID;
    void *body;
    TRY(cairn_record_pin(space, ref.record, access, &body));
    *pinned = (cairn_pinned){(char *)body + ref.offset, ref.record};
    return CAIRN_RECORD_OK;
}
