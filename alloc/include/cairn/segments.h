// Records that grow by segments, which move and page one by one: extensible arrays and local heaps.
//
// Such a record needs no free run longer than a segment, or than its directory of 8 bytes for each
// segment. The calls in <cairn/records.h> refuse it as CAIRN_RECORD_INVALID. Those here fail as
// they do, and only cairn_ref_pin is safe in interrupts.
#ifndef CAIRN_SEGMENTS_H
#define CAIRN_SEGMENTS_H

#include <cairn/records.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAIRN_SEGMENTS_MAX 8189u
#define CAIRN_LOCAL_OVERHEAD 8u // an object takes this, plus its size rounded up to 8

// A place in a record of any kind. It holds no address, so it survives moves and paging.
typedef struct cairn_ref {
    cairn_record record;
    uint32_t offset;
} cairn_ref;

typedef struct cairn_pinned {
    void *bytes;
    cairn_record segment; // give this to cairn_record_unpin, and to no other call
} cairn_pinned;

// Pins the `size` bytes at `ref`. CAIRN_RECORD_INVALID unless they lie in the record, and in one
// segment. It does not know whether a local heap's object has been freed.
cairn_record_status cairn_ref_pin(cairn_records *space, cairn_ref ref, size_t size,
                                  cairn_access access, cairn_pinned *pinned);

// Makes an empty array. Element `i` is at offset `i` * `element_size`, and never spans segments.
// CAIRN_RECORD_INVALID unless a segment comes to between 1 and CAIRN_RECORD_MAX bytes.
cairn_record_status cairn_array_create(cairn_records *space, size_t element_size,
                                       size_t segment_elements, cairn_record *array);

// Sets the number of elements; new ones are zero. CAIRN_RECORD_PINNED if a segment to be dropped is
// pinned. A failure while shrinking leaves a length between the old and the new.
cairn_record_status cairn_array_resize(cairn_records *space, cairn_record array, size_t length);

cairn_record_status cairn_array_length(cairn_records *space, cairn_record array, size_t *length);

// Makes an empty local heap, which keeps the segments that it gains until it is destroyed.
// CAIRN_RECORD_INVALID unless `segment_size` is a multiple of 8, from 16 to CAIRN_RECORD_MAX.
cairn_record_status cairn_local_create(cairn_records *space, size_t segment_size,
                                       cairn_record *heap);

// Makes an object of `size` zeros, 8-aligned, and pages in no segment but the one that gets it.
// CAIRN_RECORD_INVALID if no segment could hold it.
cairn_record_status cairn_local_alloc(cairn_records *space, cairn_record heap, size_t size,
                                      cairn_ref *object);

// CAIRN_RECORD_STALE unless a live object starts at `object`.
cairn_record_status cairn_local_free(cairn_records *space, cairn_ref object);

// Destroys an array, or a local heap with all its objects. CAIRN_RECORD_PINNED, with nothing lost,
// if a segment is pinned. After a store's error some segments may be gone: call it again.
cairn_record_status cairn_segments_destroy(cairn_records *space, cairn_record record);

#ifdef __cplusplus
}
#endif
#endif
