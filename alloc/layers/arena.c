// A chunk is its record, then slots up to its top. A slot is a header and a block; the header holds
// the slot's length, a multiple of 8, and FREED. Slots start 4 past a multiple of 8.
#include <cairn/arena.h>
#include <cairn/layer.h>
#include <stdint.h>

typedef struct cairn_arena_chunk {
    struct cairn_arena_chunk *older;
    char *top; // set when a newer chunk takes over
    char *limit;
} chunk;

typedef uint32_t __attribute__((may_alias)) header;

#define FREED 1u
#define ROUNDING (CAIRN_ALIGNMENT - 1)

_Static_assert(sizeof(header) == CAIRN_ARENA_BLOCK_OVERHEAD, "as documented");
_Static_assert(sizeof(chunk) == CAIRN_ARENA_CHUNK_OVERHEAD, "as documented");
_Static_assert((sizeof(chunk) + sizeof(header)) % CAIRN_ALIGNMENT == 0, "blocks are aligned");

static header *header_of(char *slot) { return (header *)(void *)slot; }
static size_t length_of(char *slot) { return *header_of(slot) & ~FREED; }
static bool is_freed(char *slot) { return *header_of(slot) & FREED; }
static char *first_slot(chunk *holder) { return (char *)(holder + 1); }

// The top is implied, which leaves an allocation one word to update.
static char *top_now(const cairn_arena *arena) {
    return (char *)((uintptr_t)arena->limit - arena->room);
}

static void set_top(cairn_arena *arena, const char *top) {
    arena->limit = arena->chunk ? arena->chunk->limit : NULL;
    arena->room = (uintptr_t)arena->limit - (uintptr_t)top;
}

static char *top_of(const cairn_arena *arena, const chunk *holder) {
    return holder == arena->chunk ? top_now(arena) : holder->top;
}

static bool length_for(size_t size, size_t *length) {
    if (__builtin_add_overflow(size, sizeof(header) + ROUNDING, length)) return false;
    *length &= ~ROUNDING;
    return true;
}

static void *cut(cairn_arena *arena, size_t length) {
    char *const slot = top_now(arena);
    *header_of(slot) = length;
    arena->room -= length;
    return slot + sizeof(header);
}

static bool add_chunk(cairn_arena *arena, size_t room) {
    size_t size;
    if (__builtin_add_overflow(room, sizeof(chunk), &size)) return false;
    if (size < arena->chunk_size) size = arena->chunk_size;
    chunk *const fresh = cairn_alloc(arena->allocator.parent, size);
    if (!fresh) return false;

    if (arena->chunk) arena->chunk->top = top_now(arena);
    fresh->older = arena->chunk;
    fresh->limit = first_slot(fresh) + ((size - sizeof(chunk)) & ~ROUNDING);
    arena->chunk = fresh;
    set_top(arena, first_slot(fresh));
    return true;
}

// Not inlined, so that the quick path saves no registers for it.
__attribute__((noinline)) static void *cut_from_new_chunk(cairn_arena *arena, size_t length) {
    return add_chunk(arena, length) ? cut(arena, length) : NULL;
}

static inline void *arena_alloc(cairn_allocator *self, size_t size) {
    cairn_arena *const arena = (cairn_arena *)self;
    size_t length;
    if (!length_for(size, &length)) return NULL;
    if (length <= arena->room) return cut(arena, length);
    return cut_from_new_chunk(arena, length);
}

void *cairn_arena_alloc(cairn_arena *arena, size_t size) {
    return arena_alloc(&arena->allocator, size);
}

static size_t padding_for(const cairn_arena *arena, size_t alignment) {
    return (0 - ((uintptr_t)top_now(arena) + sizeof(header))) & (alignment - 1);
}

static void *arena_alloc_aligned(cairn_allocator *self, size_t alignment, size_t size) {
    cairn_arena *const arena = (cairn_arena *)self;
    if (!cairn_layer_is_alignment(alignment)) return NULL;
    if (alignment <= CAIRN_ALIGNMENT) return arena_alloc(self, size);

    size_t length, at_worst;
    if (!length_for(size, &length) || __builtin_add_overflow(length, alignment, &at_worst))
        return NULL;
    const bool fits = padding_for(arena, alignment) + length <= arena->room;
    if (!fits && !add_chunk(arena, at_worst)) return NULL;

    const size_t padding = padding_for(arena, alignment);
    if (padding != 0) {
        *header_of(top_now(arena)) = padding | FREED;
        set_top(arena, top_now(arena) + padding);
    }
    return cut(arena, length);
}

// Whether the slot's header could be true. An overrun or an interior pointer mostly fails this.
static bool is_sound(char *slot, const char *top) {
    const size_t length = length_of(slot);
    return length != 0 && length % CAIRN_ALIGNMENT == 0 && length <= (size_t)(top - slot);
}

static cairn_fault_kind misuse_of(const cairn_arena *arena, const void *block) {
    if ((uintptr_t)block % CAIRN_ALIGNMENT != 0) return CAIRN_FAULT_MISALIGNED;
    for (chunk *holder = arena->chunk; holder; holder = holder->older) {
        const size_t offset = (uintptr_t)block - sizeof(header) - (uintptr_t)first_slot(holder);
        if (offset >= (size_t)(holder->limit - first_slot(holder))) continue;
        char *const slot = first_slot(holder) + offset;
        const char *const top = top_of(arena, holder);
        if (slot >= top) return CAIRN_FAULT_NOT_LIVE;
        if (!is_sound(slot, top)) return CAIRN_FAULT_FOREIGN;
        return is_freed(slot) ? CAIRN_FAULT_NOT_LIVE : CAIRN_FAULT_NONE;
    }
    return CAIRN_FAULT_FOREIGN;
}

// Null for null, and after reporting misuse.
static char *live_slot(const cairn_arena *arena, const void *block, const void *caller) {
    if (!block) return NULL;
    const cairn_fault_kind misuse = misuse_of(arena, block);
    if (misuse == CAIRN_FAULT_NONE) return (char *)block - sizeof(header);
    cairn_layer_fault(misuse, block, caller);
    return NULL;
}

// Releasing a frame puts the top back where it was marked, so a slot must still end there.
static bool may_move_top(const cairn_arena *arena, char *slot) {
    return slot + length_of(slot) == top_now(arena) && top_now(arena) != arena->floor;
}

static void arena_free(cairn_allocator *self, void *block) {
    cairn_arena *const arena = (cairn_arena *)self;
    char *const slot = live_slot(arena, block, __builtin_return_address(0));
    if (!slot) return;
    if (may_move_top(arena, slot)) set_top(arena, slot);
    *header_of(slot) |= FREED;
}

static size_t arena_usable_size(cairn_allocator *self, const void *block) {
    char *const slot = live_slot((cairn_arena *)self, block, __builtin_return_address(0));
    return slot ? length_of(slot) - sizeof(header) : 0;
}

static void *arena_resize(cairn_allocator *self, void *block, size_t size) {
    cairn_arena *const arena = (cairn_arena *)self;
    if (!block) return arena_alloc(self, size);
    char *const slot = live_slot(arena, block, __builtin_return_address(0));
    size_t length;
    if (!slot || !length_for(size, &length)) return NULL;
    if (size == 0 || !may_move_top(arena, slot) || length > length_of(slot) + arena->room)
        return cairn_layer_resize(self, block, size);
    set_top(arena, slot);
    return cut(arena, length);
}

static cairn_status arena_walk(cairn_allocator *self, cairn_block_visitor *visit, void *context) {
    const cairn_arena *const arena = (cairn_arena *)self;
    for (chunk *holder = arena->chunk; holder; holder = holder->older) {
        const char *const top = top_of(arena, holder);
        for (char *slot = first_slot(holder); slot != top; slot += length_of(slot)) {
            if (!is_sound(slot, top)) return CAIRN_ERROR_CORRUPT;
            const cairn_block_info info = {slot + sizeof(header), length_of(slot) - sizeof(header),
                                           is_freed(slot) ? CAIRN_BLOCK_FREE : CAIRN_BLOCK_USED};
            if (!visit(context, &info)) return CAIRN_OK;
        }
    }
    return CAIRN_OK;
}

static const cairn_allocator_calls arena_calls = {
    .alloc = arena_alloc,
    .alloc_aligned = arena_alloc_aligned,
    .alloc_zeroed = cairn_layer_alloc_zeroed,
    .resize = arena_resize,
    .free = arena_free,
    .usable_size = arena_usable_size,
    .walk = arena_walk,
};

cairn_allocator *cairn_arena_init(cairn_arena *arena, cairn_allocator *parent, size_t chunk_size) {
    *arena = (cairn_arena){.allocator = {&arena_calls, parent, "arena"}, .chunk_size = chunk_size};
    return &arena->allocator;
}

cairn_arena_frame cairn_arena_mark(cairn_arena *arena) {
    const cairn_arena_frame frame = {arena->chunk, top_now(arena), arena->floor, ++arena->depth};
    arena->floor = top_now(arena);
    return frame;
}

static void rewind_to(cairn_arena *arena, const cairn_arena_frame *frame) {
    while (arena->chunk != frame->chunk) {
        chunk *const spent = arena->chunk;
        arena->chunk = spent->older;
        cairn_free(arena->allocator.parent, spent);
    }
    set_top(arena, frame->top);
    arena->floor = frame->floor;
    arena->depth = frame->depth - 1;
}

// A closed frame can have a plausible depth, so its place must also lie in what is handed out.
static bool may_be_open(const cairn_arena *arena, const cairn_arena_frame *frame) {
    if (frame->depth == 0 || frame->depth > arena->depth) return false;
    for (const chunk *holder = arena->chunk; holder; holder = holder->older)
        if (holder == frame->chunk) return frame->top <= top_of(arena, holder);
    return !frame->chunk;
}

void cairn_arena_release(cairn_arena *arena, cairn_arena_frame *frame) {
    if (!may_be_open(arena, frame)) {
        cairn_layer_fault(CAIRN_FAULT_NOT_LIVE, frame, __builtin_return_address(0));
        return;
    }
    rewind_to(arena, frame);
    frame->depth = 0;
}

void cairn_arena_destroy(cairn_arena *arena) { rewind_to(arena, &(cairn_arena_frame){.depth = 1}); }
