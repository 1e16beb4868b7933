// A segmented record is an ordinary one that holds a directory, and one more for each segment.
// All but cairn_directory_create are for the call that has the space.
#ifndef CAIRN_RECORDS_DIRECTORY_H
#define CAIRN_RECORDS_DIRECTORY_H

#include "internal.h"

#include <cairn/segments.h>

typedef enum directory_kind { KIND_ARRAY, KIND_LOCAL_HEAP, KIND_ANY } directory_kind;

typedef struct directory_entry {
    cairn_record segment;
    uint32_t room; // a local heap's longest free run there
} directory_entry;

typedef struct directory {
    uint32_t element_size; // zero for a local heap
    uint32_t segment_size;
    uint32_t size; // the bytes that references can reach
    uint32_t count;
    directory_entry entries[];
} directory;

cairn_record_status cairn_directory_create(cairn_records *space, uint32_t element_size,
                                           uint32_t segment_size, cairn_record *record);

// As cairn_body_open. CAIRN_RECORD_INVALID for a record of another kind.
cairn_record_status cairn_directory_open(cairn_records *space, cairn_record record,
                                         directory_kind kind, cairn_access access,
                                         directory **opened);

// Adds a segment of zeros, and leaves `size` alone.
cairn_record_status cairn_directory_extend(cairn_records *space, cairn_record record);

// Drops the segments after the first `count`, unless one is pinned, and lowers `size` to match.
cairn_record_status cairn_directory_truncate(cairn_records *space, cairn_record record,
                                             uint32_t count);

#endif
