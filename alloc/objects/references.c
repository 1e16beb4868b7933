// Counts and links. They change under the heap's lock, which every core has, unlike LDREX.
#include "../layers/masking.h"
#include "checks.h"
#include "life.h"

// Part of its caller, so that retaining and releasing make no further call.
#define OBJECT_STEP static inline __attribute__((always_inline))

// A link may be a pointer of any type.
typedef void *__attribute__((may_alias)) any_link;

// Entered locked; unlocks. Apart, so that the quick paths reach it by a jump.
__attribute__((noinline)) static void *refuse(const void *object, uint32_t saved,
                                              const void *caller) {
    if (!masking_holds(saved, object, caller)) return NULL;
    cairn_port_unlock(saved);
    cairn_layer_fault(CAIRN_FAULT_NOT_OBJECT, object, caller);
    return NULL;
}

// Entered locked; unlocks.
OBJECT_STEP void *count_up(void *object, uint32_t saved, const void *caller) {
    if (!cairn_port_held(saved) || !header_count_up(header_of(object)))
        return refuse(object, saved, caller);
    cairn_port_unlock(saved);
    return object;
}

OBJECT_STEP bool is_usable(const void *object, const void *caller) {
    return object && cairn_objects_vet(object, caller);
}

OBJECT_STEP void *take_reference(void *object, const void *caller) {
    return is_usable(object, caller) ? count_up(object, cairn_port_lock(), caller) : NULL;
}

// True if that was the last reference.
OBJECT_STEP bool drop_reference(void *object, const void *caller) {
    if (!is_usable(object, caller)) return false;
    const uint32_t saved = cairn_port_lock();
    const countdown result =
        cairn_port_held(saved) ? header_count_down(header_of(object)) : COUNTDOWN_REFUSED;
    if (result == COUNTDOWN_REFUSED)
        refuse(object, saved, caller);
    else
        cairn_port_unlock(saved);
    return result == COUNTDOWN_LAST;
}

OBJECT_STEP void release_now(void *object, const void *caller) {
    if (drop_reference(object, caller)) cairn_objects_destroy(header_of(object), caller);
}

OBJECT_BLAMING void *cairn_object_retain(void *object) {
    return take_reference(object, OBJECT_CALLER);
}

OBJECT_BLAMING void cairn_object_release(void *object) { release_now(object, OBJECT_CALLER); }

OBJECT_BLAMING void cairn_object_release_later(cairn_object_queue *later, void *object) {
    if (drop_reference(object, OBJECT_CALLER)) cairn_objects_enqueue(later, header_of(object));
}

// Retaining comes first, as the old target may be all that keeps the new one alive.
OBJECT_BLAMING void cairn_object_assign(void *link, void *target) {
    if (target && !take_reference(target, OBJECT_CALLER)) return;
    uint32_t saved;
    if (!masking_begin(&saved, target, OBJECT_CALLER)) return;
    void *const old = *(any_link *)link;
    *(any_link *)link = target;
    cairn_port_unlock(saved);
    release_now(old, OBJECT_CALLER);
}

OBJECT_BLAMING void *cairn_object_retain_link(const void *link) {
    uint32_t saved;
    if (!masking_begin(&saved, NULL, OBJECT_CALLER)) return NULL;
    void *const target = *(const any_link *)link;
    if (target) return count_up(target, saved, OBJECT_CALLER);
    cairn_port_unlock(saved);
    return NULL;
}

OBJECT_BLAMING const cairn_type *cairn_object_type(const void *object) {
    return is_usable(object, OBJECT_CALLER) ? header_type(header_of(object)) : NULL;
}

OBJECT_BLAMING uint32_t cairn_object_count(const void *object) {
    return is_usable(object, OBJECT_CALLER) ? header_count(header_of(object)) : 0;
}

OBJECT_BLAMING void *cairn_object_cast(void *object, const cairn_type *type) {
    const bool fits = is_usable(object, OBJECT_CALLER) && header_type(header_of(object)) == type;
    return fits ? object : NULL;
}
