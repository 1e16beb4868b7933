// Creating and destroying objects.
#include "life.h"

#include "../layers/masking.h"
#include "checks.h"
#include "homes.h"

// Lives on the stack of the release that drains it. One shared queue would spare destructors their
// second argument, but would run one context's destructors, and free to its heap, in another.
struct cairn_object_queue {
    object_header *first;
};

#define TRAILER sizeof(cairn_allocator *)

static size_t trailer_offset(const cairn_type *type) {
    return (type->size + TRAILER - 1) / TRAILER * TRAILER;
}

// Where an object on an unlisted heap keeps that heap's address.
static cairn_allocator **trailer_of(object_header *header) {
    return (void *)((char *)header_object(header) + trailer_offset(header_type(header)));
}

static object_header *allocate_block(cairn_allocator *heap, const cairn_type *type, unsigned home,
                                     const void *caller) {
    if (type->size > SIZE_MAX - CAIRN_OBJECT_HEADER - 2 * TRAILER) return NULL;
    const size_t body = home == HOME_UNLISTED ? trailer_offset(type) + TRAILER : type->size;
    return cairn_objects_alloc(heap, CAIRN_OBJECT_HEADER + body, caller);
}

static object_header *make_object(cairn_allocator *heap, const cairn_type *type,
                                  const void *caller) {
    const unsigned home = cairn_home_enter(heap);
    object_header *const header = allocate_block(heap, type, home, caller);
    if (!header) {
        cairn_home_leave(home);
        return NULL;
    }
    header_init(header, type, home);
    if (home == HOME_UNLISTED) *trailer_of(header) = heap;
    cairn_objects_enrol(header);
    return header;
}

static void free_object(object_header *header, const void *caller) {
    cairn_allocator *const listed = cairn_home_leave(header_home(header));
    cairn_objects_free(listed ? listed : *trailer_of(header), header, caller);
}

static bool lock_protects(const void *caller) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, caller)) return false;
    cairn_port_unlock(saved);
    return true;
}

OBJECT_BLAMING void *cairn_object_create(cairn_allocator *heap, const cairn_type *type,
                                         void *argument) {
    if (!lock_protects(OBJECT_CALLER)) return NULL;
    object_header *const header = make_object(heap, type, OBJECT_CALLER);
    if (!header) return NULL;
    void *const object = header_object(header);
    if (!type->construct || type->construct(object, argument)) return object;
    cairn_object_release(object);
    return NULL;
}

void cairn_objects_enqueue(cairn_object_queue *queue, object_header *header) {
    header_enqueue(header, queue->first);
    queue->first = header;
}

void cairn_objects_destroy(object_header *header, const void *caller) {
    cairn_object_queue queue = {NULL};
    cairn_objects_enqueue(&queue, header);
    while (queue.first) {
        object_header *const dying = queue.first;
        queue.first = header_dequeue(dying);
        const cairn_type *const type = header_type(dying);
        if (type->destroy) type->destroy(header_object(dying), &queue);
        free_object(dying, caller);
    }
}
