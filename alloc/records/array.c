// Extensible arrays.
#include "directory.h"

cairn_record_status cairn_array_create(cairn_records *space, size_t element_size,
                                       size_t segment_elements, cairn_record *array) {
    size_t segment_size;
    if (__builtin_mul_overflow(element_size, segment_elements, &segment_size) ||
        segment_size == 0 || segment_size > CAIRN_RECORD_MAX)
        return CAIRN_RECORD_INVALID;
    return cairn_directory_create(space, (uint32_t)element_size, (uint32_t)segment_size, array);
}

// Clears what an earlier, greater length left in the last segment, up to `size`.
static cairn_record_status clear_tail(cairn_records *space, const directory *list, uint32_t size) {
    const uint32_t start = list->size % list->segment_size, room = list->segment_size - start;
    if (start == 0) return CAIRN_RECORD_OK;
    const uint32_t added = size - list->size;
    void *body;
    TRY(cairn_body_open(space, list->entries[list->size / list->segment_size].segment, CAIRN_WRITE,
                        &body));
    __builtin_memset((char *)body + start, 0, added < room ? added : room);
    return CAIRN_RECORD_OK;
}

static cairn_record_status add_segments(cairn_records *space, cairn_record array, uint32_t from,
                                        uint32_t to) {
    cairn_record_status status = CAIRN_RECORD_OK;
    for (uint32_t count = from; count < to && status == CAIRN_RECORD_OK; count++)
        status = cairn_directory_extend(space, array);
    // If this fails too, the next resize finds the extra segments, which are still zero.
    if (status != CAIRN_RECORD_OK) cairn_directory_truncate(space, array, from);
    return status;
}

static cairn_record_status resize(cairn_records *space, cairn_record array, size_t length) {
    directory *list;
    TRY(cairn_directory_open(space, array, KIND_ARRAY, CAIRN_READ, &list));
    uint32_t size;
    if (__builtin_mul_overflow(length, list->element_size, &size) ||
        size > CAIRN_SEGMENTS_MAX * list->segment_size)
        return CAIRN_RECORD_INVALID;
    if (size == list->size) return CAIRN_RECORD_OK;
    const uint32_t had = list->count, needs = (size + list->segment_size - 1) / list->segment_size;
    if (size > list->size) TRY(clear_tail(space, list, size));
    TRY(needs < had ? cairn_directory_truncate(space, array, needs)
                    : add_segments(space, array, had, needs));
    TRY(cairn_directory_open(space, array, KIND_ARRAY, CAIRN_WRITE, &list));
    list->size = size;
    return CAIRN_RECORD_OK;
}

cairn_record_status cairn_array_resize(cairn_records *space, cairn_record array, size_t length) {
    TRY(cairn_space_enter(space));
    return cairn_space_leave(space, resize(space, array, length));
}

cairn_record_status cairn_array_length(cairn_records *space, cairn_record array, size_t *length) {
    TRY(cairn_space_enter(space));
    directory *list;
    const cairn_record_status status =
        cairn_directory_open(space, array, KIND_ARRAY, CAIRN_READ, &list);
    if (status == CAIRN_RECORD_OK) *length = list->size / list->element_size;
    return cairn_space_leave(space, status);
}
